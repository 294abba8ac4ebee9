#include "odds/distribution.h"
#include "odds/odds.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kShowsSuccess = 1;
constexpr std::size_t kShowsFailure = 2;

/// The distribution of net successes for each combination of critical symbols. No other symbol affects the result.
using Leads = std::array<Distribution, (kShowsSuccess | kShowsFailure) + 1>;

Leads withDie(const Leads& before, const ruleset::SymbolPool::Die& die, const ruleset::SymbolPool& rules) {
  Leads after;
  for (const auto& face : die.faces) {
    const SymbolTally tally = tallyOf(rules, face);
    const std::size_t shows =
        (tally.showsCriticalSuccess ? kShowsSuccess : 0) | (tally.showsCriticalFailure ? kShowsFailure : 0);
    for (std::size_t shown = 0; shown < before.size(); ++shown) {
      after.at(shown | shows).add(before.at(shown), 1.0 / static_cast<double>(die.faces.size()), tally.lead);
    }
  }
  return after;
}

}  // namespace

Odds oddsOf(const SymbolPlan& plan) {
  Leads leads{Distribution::certain(0)};
  for (const ruleset::Index die : plan.dice) leads = withDie(leads, plan.rules->dice[die], *plan.rules);

  Odds odds;
  for (std::size_t shown = 0; shown < leads.size(); ++shown) {
    leads.at(shown).forEach([&](int lead, double chance) {
      const SymbolTally tally{.lead = lead,
                              .showsCriticalSuccess = (shown & kShowsSuccess) != 0,
                              .showsCriticalFailure = (shown & kShowsFailure) != 0};
      odds.add(judge(plan, tally), chance);
    });
  }
  return odds.normalised();
}

}  // namespace bombowa::engine
