#include "views/builder.h"

#include <algorithm>

#include "builder/choices.h"
#include "builder/offers.h"
#include "text/numbers.h"

namespace bombowa::view {
namespace {

namespace built = engine::builder;
using ruleset::Index;

BuilderPool builderPoolOf(const built::Outcome& outcome, Index pool) {
  const built::PoolState& state = outcome.pools[pool];
  const auto& declared = outcome.builder().pools[pool];
  BuilderPool view{.named = namesOf(declared),
                   .budget = state.budget,
                   .left = built::tidied(state.left()),
                   .credit = built::tidied(state.credit),
                   .creditLimit = declared.creditLimit,
                   .troubles = each(state.troubles, remarkOf)};
  for (Index at = 0; at < outcome.steps.size(); ++at) {
    const built::model::Step& step = outcome.builder().steps[at];
    for (Index offer = 0; step.pool == pool && offer < outcome.steps[at].offers.size(); ++offer) {
      if (outcome.steps[at].offers[offer].stale)
        view.stale.push_back({namesOf(step.as<built::model::SpendStep>()->offers[offer]), step.id});
    }
  }
  return view;
}

BuilderChoice choiceOf(const built::Outcome& outcome, const built::ChoiceState& choice) {
  using enum BuilderChoice::Of;
  BuilderChoice view{.id = choice.name(),
                     .source = choice.source->label,
                     .of = Abilities,
                     .replacement = choice.isReplacement,
                     .wanted = choice.wanted};
  const ruleset::Catalog* const catalog =
      choice.entries != nullptr ? &outcome.rules().catalogs[choice.entries->rules.catalog] : nullptr;
  if (choice.increase != nullptr) {
    view.gives = text::signedNumberText(choice.increase->amount);
  } else if (catalog != nullptr) {
    view.of = Entries;
    view.gives = catalog->label;
  } else {
    view.of = choice.training->ofSaves ? Saves : Skills;
    view.gives = outcome.rules().tiers[choice.training->tier].label;
  }
  view.options = each(choice.options, [&](const built::ChoiceState::Option& option) {
    return BuilderChoice::Option{namesOf(*option.declared), std::ranges::count(choice.answers, option.index),
                                 objectionOf(built::objectionToChoose(outcome, choice, option)),
                                 catalog != nullptr ? catalog->entries[option.index].summary : ""};
  });
  return view;
}

BuilderStep builderStepOf(const built::Outcome& outcome, Index at) {
  const ruleset::Builder& builder = outcome.builder();
  BuilderStep view{.named = namesOf(builder.steps[at]),
                   .badge = outcome.steps[at].badge,
                   .remarks = each(outcome.steps[at].open, remarkOf),
                   .pool = builder.steps[at].pool.transform([&](Index pool) { return builder.pools[pool].id; }),
                   .body = stepBodyOf(outcome, at)};
  for (const built::ChoiceState& choice : outcome.choices) {
    if (choice.host == at && choice.wanted > 0) view.choices.push_back(choiceOf(outcome, choice));
  }
  return view;
}

}  // namespace

BuilderView builderViewOf(const ruleset::Ruleset& rules, const built::Work& work) {
  const built::Outcome& outcome = work.outcome;
  const ruleset::Builder& builder = outcome.builder();
  BuilderView view{.draft = work.isDraft,
                   .describing = outcome.answers.describing,
                   .profile = outcome.profile.transform([&](Index at) { return namesOf(builder.profiles[at]); }),
                   .pools = eachIndex(builder.pools.size(), [&](Index at) { return builderPoolOf(outcome, at); }),
                   .sheet = sheetViewOf(rules, {.name = work.name, .sheet = outcome.sheet})};
  for (Index at = 0; at < builder.steps.size(); ++at) {
    if (outcome.steps[at].visible) view.steps.push_back(builderStepOf(outcome, at));
  }
  for (const built::Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const std::string& item : taken.entry->grants->itemAccess) {
      if (!std::ranges::contains(view.itemAccess, item)) view.itemAccess.push_back(item);
    }
  }
  return view;
}

}  // namespace bombowa::view
