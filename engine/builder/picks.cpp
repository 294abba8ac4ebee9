#include "builder/picks.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "builder/messages.h"
#include "builder/pools.h"
#include "sheet/display.h"
#include "text/numbers.h"

namespace bombowa::engine::builder {
namespace {

using ruleset::Catalog;
using ruleset::CatalogEntry;

/// Works out which picks count, by applying the step's rules one after another.
class PickCounter {
 public:
  PickCounter(const model::PickRules& step, const Catalog& catalog, int allowed)
      : step_(step), catalog_(catalog), allowed_(allowed) {}

  /// Counts the stored picks of a catalog step. `withheld` says, for each entry, why it is not offered.
  std::vector<Pick> count(const std::vector<std::string>& ids, const std::vector<Objection>& withheld) {
    for (const std::string& id : ids) {
      const std::optional<Index> entry = catalog_.entries.find(id);
      if (!entry || std::ranges::contains(picks_, *entry, &Pick::entry)) continue;
      if (!withheld[*entry]) replaceGroupOf(catalog_.entries[*entry]);
      picks_.push_back({.entry = *entry, .dropped = withheld[*entry]});
    }
    return limited(std::move(picks_));
  }

  /// Drops the picks that break a quota or another limit on what goes together.
  std::vector<Pick> limited(std::vector<Pick> picks) {
    picks_ = std::move(picks);
    dropEach([&](const CatalogEntry& entry) { return breachOfLimits(entry); });
    if (step_.pyramidBy) dropUnsupported();
    dropEach([&](const CatalogEntry&) -> Objection {
      if (std::cmp_less(kept_.size(), allowed_)) return std::nullopt;
      return remark::kFull(allowed_);
    });
    return std::move(picks_);
  }

 private:
  void replaceGroupOf(const CatalogEntry& entry) {
    if (entry.exclusive.empty()) return;
    for (Pick& pick : picks_) {
      if (!pick.dropped && catalog_.entries[pick.entry].exclusive == entry.exclusive) pick.dropped = remark::kReplaced;
    }
  }

  /// Drops each pick that `object(entry)` objects to. The callback can read the picks kept so far in `kept_`.
  template <class Object>
  void dropEach(const Object& object) {
    kept_.clear();
    for (Pick& pick : picks_) {
      if (!pick.dropped) pick.dropped = object(catalog_.entries[pick.entry]);
      if (!pick.dropped) kept_.push_back(&catalog_.entries[pick.entry]);
    }
  }

  [[nodiscard]] Objection breachOfDistinctness(const CatalogEntry& entry, Index filter) const {
    const ruleset::FilterValue& own = entry.filters[filter];
    const std::string& label = catalog_.filters[filter].label;
    if (!own.number && own.words.empty()) return remark::kLacksValue(label);
    for (const CatalogEntry* other : kept_) {
      const ruleset::FilterValue& theirs = other->filters[filter];
      const auto isShared = [&](const std::string& word) { return theirs.has(word); };
      if (own.number ? own.number == theirs.number : std::ranges::any_of(own.words, isShared)) {
        return remark::kSameAsAnother(label);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Objection breachOfLimits(const CatalogEntry& entry) const {
    if (Objection breach = step_.distinctBy ? breachOfDistinctness(entry, *step_.distinctBy) : std::nullopt)
      return breach;
    for (const model::Quota& quota : step_.quotas) {
      const auto matches = [&](const CatalogEntry* each) { return each->filters[quota.filter].matches(quota.value); };
      if (matches(&entry) && std::ranges::count_if(kept_, matches) >= quota.max) {
        return remark::kQuotaFull(catalog_.filters[quota.filter].label, scalarText(quota.value), quota.max);
      }
    }
    return std::nullopt;
  }

  void dropUnsupported() {
    const std::string& label = catalog_.filters[*step_.pyramidBy].label;
    std::map<double, std::vector<Pick*>> byTier;
    for (Pick& pick : picks_) {
      if (pick.dropped) continue;
      const double tier = catalog_.entries[pick.entry].filters[*step_.pyramidBy].number.value_or(0);
      if (tier >= 1 && tier == std::floor(tier)) {
        byTier[tier].push_back(&pick);
      } else {
        pick.dropped = remark::kLacksValue(label);
      }
    }
    std::map<double, std::size_t> keptAt;
    for (const auto& [tier, picks] : byTier) {
      for (Pick* pick : picks) {
        if (tier == 1 || keptAt[tier] + 1 < keptAt[tier - 1]) {
          ++keptAt[tier];
        } else {
          pick->dropped = remark::kUnsupported(label, tier);
        }
      }
    }
  }

  const model::PickRules& step_;
  const Catalog& catalog_;
  int allowed_;
  std::vector<Pick> picks_;
  std::vector<const CatalogEntry*> kept_;
};

double reachFor(const model::CatalogStep::UpTo& upTo, const CatalogEntry& entry, const Sheet& sheet) {
  if (!upTo.perFilter) return sheet.readWithoutLive(upTo.value);
  std::optional<double> highest;
  for (const std::string& word : entry.filters[*upTo.perFilter].words) {
    const std::optional<Index> field = sheet.rules().fields.find(upTo.prefix + word);
    const std::optional<Index> index = field ? field : sheet.rules().derived.find(upTo.prefix + word);
    if (!index) continue;
    const double value =
        sheet.readWithoutLive({.kind = field ? ruleset::RefKind::Field : ruleset::RefKind::Derived, .index = *index});
    highest = std::max(value, highest.value_or(value));
  }
  return highest ? *highest : sheet.readWithoutLive(upTo.value);
}

Objection whyWithheld(const Outcome& outcome, const model::CatalogStep& step, const CatalogEntry& entry,
                      const SheetForGroup& sheetFor) {
  if (!belongsAt(step, entry)) return remark::kUnavailable;
  if (step.within && parentOf(outcome, step, entry) == nullptr) {
    return remark::kOutsideParent(outcome.builder().steps[step.within->step].label);
  }
  if (const auto needed = step.upTo ? entry.filters[step.upTo->filter].number : std::nullopt) {
    const double reach = reachFor(*step.upTo, entry, sheetFor(""));
    const std::string& label = outcome.rules().catalogs[step.catalog].filters[step.upTo->filter].label;
    if (*needed > reach) return remark::kAboveReach(label, *needed, reach);
  }
  if (!entry.offeredWhen || sheetFor(entry.exclusive).readWithoutLive(*entry.offeredWhen) > 0) return std::nullopt;
  return remark::kUnavailable;
}

/// Returns every offered entry that has no group, plus one entry from each group where it is clear which to take.
std::vector<Pick> everythingOffered(const Catalog& catalog, const PicksState& state) {
  std::vector<Pick> picks;
  std::map<std::string_view, std::vector<Index>> groups;
  for (Index at = 0; at < catalog.entries.size(); ++at) {
    const CatalogEntry& entry = catalog.entries[at];
    if (state.withheld[at] || (entry.hidden && !std::ranges::contains(state.picks, at, &Pick::entry))) continue;
    if (entry.exclusive.empty()) {
      picks.push_back({.entry = at});
    } else {
      groups[entry.exclusive].push_back(at);
    }
  }
  for (const auto& [name, members] : groups) {
    std::optional<Index> chosen = members.size() == 1 ? std::optional{members.front()} : std::nullopt;
    for (const Index member : members) chosen = catalog.entries[member].exclusiveDefault ? member : chosen;
    for (const Pick& pick : state.picks) chosen = std::ranges::contains(members, pick.entry) ? pick.entry : chosen;
    if (chosen) picks.push_back({.entry = *chosen});
  }
  std::ranges::sort(picks, {}, &Pick::entry);
  return picks;
}

const model::CatalogStep& catalogStepAt(const Outcome& outcome, Index step) {
  return *outcome.builder().steps[step].as<model::CatalogStep>();
}

}  // namespace

std::vector<Pick> countedIn(const Outcome& outcome, const ChoiceState& choice, const std::vector<std::string>& ids) {
  const Catalog& catalog = outcome.rules().catalogs[choice.entries->rules.catalog];
  std::vector<Pick> picks;
  for (const std::string& id : ids) {
    const std::optional<Index> entry = catalog.entries.find(id);
    if (!entry || std::ranges::contains(picks, *entry, &Pick::entry)) continue;
    // The options are in the catalog's order.
    const auto option = std::ranges::lower_bound(choice.options, *entry, {}, &ChoiceState::Option::index);
    if (option != choice.options.end() && option->index == *entry)
      picks.push_back({.entry = *entry, .dropped = option->barred});
  }
  return PickCounter(choice.entries->rules, catalog, choice.wanted).limited(std::move(picks));
}

bool belongsAt(const model::PickRules& step, const CatalogEntry& entry) {
  return !entry.isVariant && std::ranges::all_of(step.filters, [&](const model::WantedValues& wanted) {
    return std::ranges::any_of(wanted.anyOf,
                               [&](const Scalar& value) { return entry.filters[wanted.filter].matches(value); });
  });
}

const CatalogEntry* parentOf(const Outcome& outcome, const model::CatalogStep& step, const CatalogEntry& entry) {
  if (!step.within) return nullptr;
  const Catalog& parents = outcome.rules().catalogs[catalogStepAt(outcome, step.within->step).catalog];
  for (const Index pick : outcome.steps[step.within->step].picks.counting) {
    if (entry.filters[step.within->filter].has(parents.entries[pick].id)) return &parents.entries[pick];
  }
  return nullptr;
}

std::optional<double> priceOf(const model::CatalogStep& step, const CatalogEntry& entry) {
  return step.priceFilter ? entry.filters[*step.priceFilter].number : step.price;
}

PicksState picksAt(const Outcome& outcome, Index at, const SheetForGroup& sheetFor) {
  const model::CatalogStep& step = catalogStepAt(outcome, at);
  const Catalog& catalog = outcome.rules().catalogs[step.catalog];
  PicksState state{.wanted = step.min, .allowed = step.max};
  if (step.countFrom) {
    state.wanted = state.allowed = text::floorWithin(outcome.sheet.readWithoutLive(*step.countFrom), 0, step.max);
  }
  state.withheld.reserve(catalog.entries.size());
  for (const CatalogEntry& entry : catalog.entries)
    state.withheld.push_back(whyWithheld(outcome, step, entry, sheetFor));
  state.picks = PickCounter(step, catalog, state.allowed)
                    .count(storedAt(outcome.answers.picks, outcome.builder().steps[at].id), state.withheld);
  if (step.takesAll) state.picks = everythingOffered(catalog, state);
  for (const Pick& pick : state.picks) {
    if (!pick.dropped) state.counting.push_back(pick.entry);
  }
  return state;
}

std::vector<std::string> idsAfterPicking(const Outcome& outcome, Index at, Index picked) {
  const model::CatalogStep& step = catalogStepAt(outcome, at);
  const auto& entries = outcome.rules().catalogs[step.catalog].entries;
  const CatalogEntry& entry = entries[picked];
  std::vector<std::string> ids = storedAt(outcome.answers.picks, outcome.builder().steps[at].id);
  std::erase_if(ids, [&](const std::string& id) {
    if (id == entry.id || (step.max == 1 && !step.takesAll)) return true;
    const std::optional<Index> other = entry.exclusive.empty() ? std::nullopt : entries.find(id);
    return other && entries[*other].exclusive == entry.exclusive;
  });
  ids.push_back(entry.id);
  return ids;
}

Objection objectionToPick(const Outcome& outcome, Index at, Index picked) {
  const model::CatalogStep& step = catalogStepAt(outcome, at);
  const Catalog& catalog = outcome.rules().catalogs[step.catalog];
  const PicksState& state = outcome.steps[at].picks;
  if (catalog.entries[picked].hidden) return remark::kUnavailable;
  if (state.withheld[picked] || step.takesAll) return state.withheld[picked];
  const std::vector<Pick> after =
      PickCounter(step, catalog, state.allowed).count(idsAfterPicking(outcome, at, picked), state.withheld);
  const std::optional<Index> pool = outcome.builder().steps[at].pool;
  if (after.back().dropped || !pool) return after.back().dropped;

  const std::optional<double> price = priceOf(step, catalog.entries[picked]);
  if (!price) return remark::kUnpriced;
  Payment payment{.price = *price};
  for (const Index before : state.counting) {
    if (before != picked && std::ranges::contains(after, before, &Pick::entry)) continue;
    payment.replaces.push_back(priceOf(step, catalog.entries[before]).value_or(0));
  }
  return objectionToPaying(outcome, *pool, payment);
}

Objection objectionToUnpick(const Outcome& outcome, Index at, Index entry) {
  const model::CatalogStep& step = catalogStepAt(outcome, at);
  const std::string& id = outcome.rules().catalogs[step.catalog].entries[entry].id;
  const bool isStored = std::ranges::contains(storedAt(outcome.answers.picks, outcome.builder().steps[at].id), id);
  return step.takesAll && !isStored ? Objection(remark::kComesByItself) : std::nullopt;
}

}  // namespace bombowa::engine::builder
