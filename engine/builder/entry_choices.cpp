#include "builder/entry_choices.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "builder/choices.h"
#include "builder/messages.h"
#include "builder/picks.h"

namespace bombowa::engine::builder {
namespace {

class EntryChooser {
 public:
  explicit EntryChooser(Outcome& outcome) : outcome_(outcome), catalogs_(outcome.rules().catalogs) {
    for (const Taken& taken : outcome.taken) {
      held_.insert(taken.entry);
      if (!taken.entry->grants) continue;
      for (const auto& [catalog, entry] : taken.entry->grants->entries)
        held_.insert(&catalogs_[catalog].entries[entry]);
    }
  }

  void add(const Taken& taken, const model::EntryChoice& choice) {
    const std::optional<Index> host = hostOf(choice.rules.catalog);
    if (!host || !outcome_.steps[*host].visible) return;
    ChoiceState state = openChoice(outcome_, taken.step, taken.entry, choice);
    state.host = *host;
    state.entries = &choice;
    const std::vector<std::string> stored = storedAt(outcome_.answers.entryChoices, state.key);
    state.options = optionsOf(choice, stored);
    if (!choice.insists) {
      const auto open = std::ranges::count_if(state.options, [](const auto& option) { return !option.barred; });
      state.wanted = std::min(state.wanted, static_cast<int>(open));
    }
    const auto& entries = catalogs_[choice.rules.catalog].entries;
    for (const Pick& pick : countedIn(outcome_, state, stored)) {
      if (pick.dropped) continue;
      state.answers.push_back(pick.entry);
      held_.insert(&entries[pick.entry]);
    }
    for (const model::Quota& quota : choice.rules.quotas) {
      const auto matches = [&](Index entry) { return entries[entry].filters[quota.filter].matches(quota.value); };
      state.quotaShortfall =
          std::max(state.quotaShortfall, quota.min - static_cast<int>(std::ranges::count_if(state.answers, matches)));
    }
    outcome_.choices.push_back(std::move(state));
  }

  /// Bars in each choice what a later one has taken, so that a new answer never undoes another.
  void barLaterAnswers() {
    for (ChoiceState& choice : outcome_.choices) {
      if (choice.entries == nullptr) continue;
      for (ChoiceState::Option& option : choice.options) {
        const bool isOthers = held_.contains(option.declared) && !std::ranges::contains(choice.answers, option.index);
        if (isOthers && !option.barred) option.barred = remark::kHeldElsewhere;
      }
    }
  }

 private:
  [[nodiscard]] std::optional<Index> hostOf(Index catalog) const {
    for (Index at = 0; at < outcome_.steps.size(); ++at) {
      const auto* const step = outcome_.builder().steps[at].as<model::ChoicesStep>();
      if (step != nullptr && step->catalog == catalog) return at;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<ChoiceState::Option> optionsOf(const model::EntryChoice& choice,
                                                           const std::vector<std::string>& stored) const {
    const auto& entries = catalogs_[choice.rules.catalog].entries;
    std::vector<ChoiceState::Option> options;
    for (Index at = 0; at < entries.size(); ++at) {
      const ruleset::CatalogEntry& entry = entries[at];
      const bool isListed = choice.ids.empty() || std::ranges::contains(choice.ids, entry.id);
      // A layer hides an entry from new answers only.
      const bool isHidden = entry.hidden && !std::ranges::contains(stored, entry.id);
      if (entry.rows.empty() || !isListed || isHidden || !belongsAt(choice.rules, entry)) continue;
      Objection barred = exclusionOf(at, choice, outcome_.choices);
      if (!barred && held_.contains(&entry)) barred = remark::kHeldElsewhere;
      if (!outcome_.holds(entry.offeredWhen)) barred = remark::kUnavailable;
      options.push_back({.index = at, .declared = &entry, .barred = std::move(barred)});
    }
    return options;
  }

  Outcome& outcome_;
  const ruleset::Declared<ruleset::Catalog>& catalogs_;
  std::set<const ruleset::Declaration*> held_;  // The entries that are picked, given or chosen so far.
};

}  // namespace

void findEntryChoices(Outcome& outcome) {
  EntryChooser chooser(outcome);
  for (const Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const model::EntryChoice& choice : taken.entry->grants->entryChoices) chooser.add(taken, choice);
  }
  chooser.barLaterAnswers();
}

}  // namespace bombowa::engine::builder
