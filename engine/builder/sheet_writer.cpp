#include "builder/sheet_writer.h"

#include <algorithm>

#include "builder/messages.h"
#include "builder/values.h"
#include "catalogs/scaling.h"
#include "sheet/entry_rows.h"

namespace bombowa::engine::builder {
namespace {

template <class Visit>
void forEachTarget(const ruleset::Sheet& rules, const Visit& visit) {
  for (const ruleset::Ability& ability : rules.abilities) visit(targetOf(ability));
  for (const model::Step& step : rules.builder->steps) {
    if (const auto* const allocate = step.as<model::AllocateStep>()) {
      for (const model::DotGroup& group : allocate->groups) std::ranges::for_each(group.targets, visit);
    } else if (const auto* const spend = step.as<model::SpendStep>()) {
      for (const model::Offer& offer : spend->offers) {
        visit(offer.target);
        visit(offer.source);
      }
    }
  }
  for (const ruleset::Catalog& catalog : rules.catalogs) {
    for (const ruleset::CatalogEntry& entry : catalog.entries) {
      if (!entry.grants) continue;
      for (const model::FreeRating& free : entry.grants->ratings) visit(free.target);
    }
  }
}

std::optional<model::Target> findTarget(const ruleset::Sheet& rules, std::string_view key) {
  std::optional<model::Target> found;
  forEachTarget(rules, [&](const model::Target& target) {
    if (!found && !key.empty() && target.key == key) found = target;
  });
  return found;
}

void removeMarkedRows(std::vector<Row>& rows, std::string_view mark, int count) {
  for (auto row = rows.begin(); row != rows.end() && count > 0;) {
    const bool goes = markOf(*row) == mark;
    row = goes ? rows.erase(row) : row + 1;
    count -= goes ? 1 : 0;
  }
}

Row* markedRowIn(Build& build, std::string_view list, std::string_view mark) {
  const auto rows = build.lists.find(list);
  if (rows == build.lists.end()) return nullptr;
  const auto row = std::ranges::find(rows->second, mark, [](const Row& each) { return markOf(each); });
  return row == rows->second.end() ? nullptr : &*row;
}

}  // namespace

SheetWriter::SheetWriter(const ruleset::Sheet& rules, const StoredSheet& sheet, const Applied& applied, bool adopts)
    : rules_(&rules), sheet_(&sheet), old_(&applied), adopts_(adopts) {
  own_ = adopts ? blankSheet(rules).build : sheet.build;
  if (adopts) {
    own_.lists = sheet.build.lists;
  } else {
    for (const auto& [key, written] : applied.values) {
      if (written.isRating || valueAt(own_, key) == written.made) setValue(own_, key, written.before);
    }
  }
  build_ = own_;
}

double SheetWriter::rating(const model::Target& target) const { return ratingIn(*rules_, build_, target); }

bool SheetWriter::wasBuilders(std::string_view key) const {
  const Written* const written = lookUp(old_->values, key);
  return written != nullptr && !written->isRating && valueAt(sheet_->build, key) == written->made;
}

Written& SheetWriter::note(const std::string& key, const Scalar& value) {
  setValue(build_, key, value);
  Written& written = applied_.values[key];
  written.before = valueAt(own_, key);
  written.made = value;
  return written;
}

void SheetWriter::set(const std::string& key, const Scalar& value) {
  set_.insert(key);
  note(key, value);
}

void SheetWriter::setScore(const ruleset::Ability& ability, const Score& score) {
  const model::Target target = targetOf(ability);
  setRating(target, score.total, score.base.has_value());
  if (!score.base) return;
  set_.insert(target.key);
  applied_.values[target.key].score = score.total;
}

void SheetWriter::setRating(const model::Target& target, double rating, bool fixed) {
  if (fixed || rating != this->rating(target)) note(target.key, storedRating(*rules_, target, rating)).isRating = true;
}

void SheetWriter::wantRows(const ruleset::Catalog& catalog, const ruleset::CatalogEntry& entry, const Row& stamps) {
  if (entry.rows.empty() || std::ranges::contains(wanted_, &entry, &WantedRows::entry)) return;
  wanted_.push_back({.mark = markOf(catalog, entry), .entry = &entry, .stamps = stamps});
}

void SheetWriter::addRows(const WantedRows& wanted) {
  const auto isMarked = [&](const Row& row) { return markOf(row) == wanted.mark; };
  const auto hasMarked = [&](const auto& list) { return std::ranges::any_of(list.second, isMarked); };
  if (!adopts_ && std::ranges::any_of(build_.lists, hasMarked)) return;
  for (const ruleset::CatalogRow& source : wanted.entry->rows) {
    const ruleset::List& list = rules_->lists[source.list];
    if (!adopts_) {
      std::vector<Row>& rows = build_.lists[list.id];
      if (std::cmp_greater_equal(rows.size(), list.maxItems)) continue;
      Row& row = rows.emplace_back(pickedRow(*rules_, source, wanted.mark));
      for (const auto& [column, value] : wanted.stamps) row.insert_or_assign(column, value);
    }
    ++applied_.rows[wanted.mark][list.id];
  }
}

void SheetWriter::settleRows() {
  for (const auto& [mark, counts] : old_->rows) {
    if (adopts_) break;
    if (std::ranges::contains(wanted_, mark, &WantedRows::mark)) {
      applied_.rows.emplace(mark, counts);
      continue;
    }
    for (const auto& [id, count] : counts) {
      const auto list = build_.lists.find(id);
      if (list == build_.lists.end()) continue;
      removeMarkedRows(list->second, mark, count);
      if (list->second.empty()) build_.lists.erase(list);
    }
  }
  for (const WantedRows& wanted : wanted_) {
    if (!applied_.rows.contains(wanted.mark)) addRows(wanted);
  }
}

void SheetWriter::tick(const ruleset::List& list, const ruleset::Column& column, const std::string& mark) {
  const std::string key = keyOf(list.id, column.id);
  Row* const row = markedRowIn(build_, list.id, mark);
  if (row == nullptr || std::ranges::contains(storedAt(applied_.ticks, key), mark)) return;
  if (!adopts_ && !std::ranges::contains(storedAt(old_->ticks, key), mark)) {
    // A tick that is already there is the player's, and is never taken back.
    if (const Scalar* const cell = lookUp(*row, column.id); cell != nullptr && *cell == Scalar(true)) return;
    row->insert_or_assign(column.id, true);
  }
  applied_.ticks[key].push_back(mark);
}

void SheetWriter::settleTicks() {
  if (adopts_) return;
  for (const auto& [key, marks] : old_->ticks) {
    const auto [list, column] = partsOfKey(key);
    const std::vector<std::string> kept = storedAt(applied_.ticks, key);
    for (const std::string& mark : marks) {
      Row* const row = std::ranges::contains(kept, mark) ? nullptr : markedRowIn(build_, list, mark);
      if (row != nullptr) row->insert_or_assign(column, false);
    }
  }
}

void SheetWriter::keepChangeByHand(Result& result, const std::string& key, const Written& old) const {
  const std::optional<Scalar> byHand = valueAt(sheet_->build, key);
  if (byHand == old.made) return;
  const Written* const now = lookUp(applied_.values, key);
  const std::optional<model::Target> target = old.isRating ? findTarget(*rules_, key) : std::nullopt;
  if (target) {
    if (now != nullptr && now->score && now->score != old.score) return;
    const double difference = ratingOf(*rules_, *target, byHand) - ratingOf(*rules_, *target, old.made);
    setValue(result.sheet.build, key, storedRating(*rules_, *target, rating(*target) + difference));
  } else if (now == nullptr || now->made == old.made) {
    // If the player cleared a granted value, it stays cleared until a different value is granted.
    setValue(result.sheet.build, key, byHand);
  }
}

SheetWriter::Result SheetWriter::result() const {
  Result result{.sheet = *sheet_, .applied = applied_};
  if (adopts_) return result;
  result.sheet.build = build_;
  for (const auto& [key, old] : old_->values) keepChangeByHand(result, key, old);
  result.sheet = withScaledCells(*rules_, std::move(result.sheet));
  return result;
}

Objection changedByHand(const Outcome& outcome, const model::Target& target) {
  const Written* const written = lookUp(outcome.answers.applied->values, target.key);
  if (written == nullptr || !written->isRating) return std::nullopt;
  const double made = ratingOf(outcome.rules(), target, written->made);
  const double found = ratingIn(outcome.rules(), outcome.sheet.build(), target);
  if (found == made) return std::nullopt;
  return remark::kChangedByHand(target.label, found, made);
}

}  // namespace bombowa::engine::builder
