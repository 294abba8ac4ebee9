#include "sheet/migrate.h"

#include <algorithm>

#include "sheet/indexed_build.h"
#include "sheet/words.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// Copies an entry to a new key, unless that key already has a value. The old key is kept.
template <class Content>
void copyEntry(ById<Content>& entries, const std::string& from, const std::string& to) {
  if (const Content* content = lookUp(entries, from)) entries.try_emplace(to, *content);
}

template <class Content>
void moveEntry(ById<Content>& entries, const std::string& from, const std::string& to) {
  copyEntry(entries, from, to);
  entries.erase(from);
}

void run(const ruleset::RenameStep& step, Build& build) {
  using Sort = ruleset::RenameStep::Sort;
  if (step.sort == Sort::Ability) {
    copyEntry(build.abilities, step.from, step.to);
  } else if (step.sort == Sort::Field) {
    copyEntry(build.fields, step.from, step.to);
  } else {
    copyEntry(step.sort == Sort::Skill ? build.skills : build.saves, step.from, step.to);
    copyEntry(build.bonuses, step.from, step.to);
  }
}

const std::string& targetOf(const ruleset::RouteStep& step, const Scalar* by) {
  const std::string* target = nullptr;
  for (const auto& [words, to] : step.cases) {
    if (std::ranges::none_of(words, [&](const auto& word) { return holdsWholePhrase(textIn(by), word); })) continue;
    if (target != nullptr && *target != to) return step.otherwise;
    target = &to;
  }
  return target ? *target : step.otherwise;
}

void run(const ruleset::RouteStep& step, Build& build) {
  const Scalar* stored = lookUp(build.fields, step.route);
  if (stored == nullptr && !step.fallback) return;
  build.fields.try_emplace(targetOf(step, lookUp(build.fields, step.by)), stored ? *stored : *step.fallback);
}

bool matches(const ruleset::SetColumnStep::Match& match, const Row& row) {
  const Scalar* cell = lookUp(row, match.column);
  return cell != nullptr && std::ranges::any_of(match.values, [&](const Scalar& value) {
           const bool bothText = std::holds_alternative<std::string>(value) && value.index() == cell->index();
           return bothText ? text::sameName(textIn(&value), textIn(cell)) : value == *cell;
         });
}

void run(const ruleset::SetColumnStep& step, Build& build) {
  const auto list = build.lists.find(step.list);
  if (list == build.lists.end()) return;
  for (Row& row : list->second) {
    if (std::ranges::all_of(step.where, [&](const auto& match) { return matches(match, row); })) {
      row.insert_or_assign(step.column, step.to);
    }
  }
}

void run(const ruleset::RouteLiveStep& /*step*/, Build& /*build*/) {}

const std::string& heirOf(const ruleset::RouteLiveStep& step, const ruleset::Live& rules, const LiveValues& start) {
  const auto isShown = [&](const std::string& id) {
    const std::optional<Index> at = step.onTracks ? rules.tracks.find(id) : rules.pools.find(id);
    return at && (step.onTracks ? !start.tracks[*at].hidden : start.poolAt[*at].has_value());
  };
  return std::ranges::count_if(step.cases, isShown) == 1 ? *std::ranges::find_if(step.cases, isShown) : step.otherwise;
}

bool holdsRetiredEntry(const ruleset::RouteLiveStep& step, const LiveState& live) {
  return step.onTracks ? live.tracks.contains(step.from) || live.wounds.contains(step.from)
                       : live.pools.contains(step.from);
}

void moveRenamed(const ruleset::RenameStep& step, Build& advances) {
  using Sort = ruleset::RenameStep::Sort;
  if (step.sort == Sort::Ability) moveEntry(advances.abilities, step.from, step.to);
  if (step.sort == Sort::Skill) moveEntry(advances.skills, step.from, step.to);
  if (step.sort == Sort::Save) moveEntry(advances.saves, step.from, step.to);
  if (step.sort == Sort::Field) moveEntry(advances.fields, step.from, step.to);
}

std::shared_ptr<const LiveState> withPracticeRenamed(const ruleset::RenameStep& step,
                                                     std::shared_ptr<const LiveState> live) {
  if (step.sort != ruleset::RenameStep::Sort::Skill || !live || !live->progress.contains(step.from)) return live;
  auto renamed = std::make_shared<LiveState>(*live);
  moveEntry(renamed->progress, step.from, step.to);
  return renamed;
}

std::string_view todaysFieldId(const ruleset::Sheet& rules, std::string_view id) {
  for (const auto& migration : rules.migrations) {
    for (const auto& anyStep : migration.steps) {
      const auto* step = std::get_if<ruleset::RenameStep>(&anyStep);
      if (step != nullptr && step->sort == ruleset::RenameStep::Sort::Field && step->from == id) id = step->to;
    }
  }
  return id;
}

void moveRouted(const ruleset::Sheet& rules, const ruleset::RouteStep& step, Build& advances, const Build& beneath) {
  if (rules.fields.find(todaysFieldId(rules, step.route))) return;
  const Scalar* by = lookUp(advances.fields, step.by);
  moveEntry(advances.fields, step.route,
            targetOf(step, by ? by : lookUp(beneath.fields, todaysFieldId(rules, step.by))));
}

}  // namespace

StoredSheet migrated(const ruleset::Sheet& rules, StoredSheet sheet) {
  for (const auto& migration : rules.migrations) {
    if (migration.from < sheet.version) continue;
    for (const auto& step : migration.steps) std::visit([&](const auto& known) { run(known, sheet.build); }, step);
  }
  sheet.version = std::max(sheet.version, rules.version);
  return sheet;
}

Build migratedAdvances(const ruleset::Sheet& rules, Build advances, const Build& beneath) {
  for (const auto& migration : rules.migrations) {
    for (const auto& step : migration.steps) {
      if (const auto* rename = std::get_if<ruleset::RenameStep>(&step)) moveRenamed(*rename, advances);
      if (const auto* route = std::get_if<ruleset::RouteStep>(&step)) moveRouted(rules, *route, advances, beneath);
    }
  }
  return advances;
}

std::shared_ptr<const LiveState> migratedLive(const ruleset::Sheet& rules, const LiveValues& start,
                                              std::shared_ptr<const LiveState> live) {
  for (const auto& migration : rules.migrations) {
    for (const auto& anyStep : migration.steps) {
      if (const auto* rename = std::get_if<ruleset::RenameStep>(&anyStep))
        live = withPracticeRenamed(*rename, std::move(live));
      const auto* step = std::get_if<ruleset::RouteLiveStep>(&anyStep);
      if (step == nullptr || !live || !holdsRetiredEntry(*step, *live)) continue;
      const std::string& heir = heirOf(*step, rules.live, start);
      auto routed = std::make_shared<LiveState>(*live);
      if (step->onTracks) {
        moveEntry(routed->tracks, step->from, heir);
        moveEntry(routed->wounds, step->from, heir);
      } else {
        moveEntry(routed->pools, step->from, heir);
      }
      live = std::move(routed);
    }
  }
  return live;
}

}  // namespace bombowa::engine
