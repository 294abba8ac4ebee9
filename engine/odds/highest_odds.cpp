#include <algorithm>

#include "odds/distribution.h"
#include "odds/odds.h"

// The odds are built by assigning faces to dice from the highest face down. Only the best few dice matter, so the work
// stays the same even if spending grows the pool to a thousand dice.

namespace bombowa::engine {
namespace {

/// The sum of the kept dice so far, indexed by how many dice have been given a face. The last entry stands for that
/// many or more.
using Dealt = std::vector<Distribution>;

Dealt dealFace(const Dealt& before, int face, const HighestPlan& plan) {
  const int enough = static_cast<int>(before.size()) - 1;
  const auto kept = [&](int dice) { return std::min(dice, plan.rules->keep); };
  Dealt after(before.size());
  after.back() = before.back();
  for (int placed = 0; placed < enough; ++placed) {
    const Distribution& sum = before[static_cast<std::size_t>(placed)];
    if (sum.empty()) continue;
    // Each die without a face yet shows this face or a lower one.
    Distribution nowPlaced;
    Distribution::binomial(plan.decidingDice() - placed, 1.0 / face).forEach([&](int showing, double chance) {
      nowPlaced.add(std::min(placed + showing, enough), chance);
    });
    nowPlaced.forEach([&](int dice, double chance) {
      after[static_cast<std::size_t>(dice)].add(sum, chance, (kept(dice) - kept(placed)) * face);
    });
  }
  return after;
}

void addDeciding(Odds& odds, const HighestPlan& plan) {
  const ruleset::DiceHighest& rules = *plan.rules;
  const int criticalCount = rules.critical ? rules.critical->count : 0;
  Dealt high(static_cast<std::size_t>(std::max(rules.keep, criticalCount)) + 1);
  high.front() = Distribution::certain(0);
  int belowCritical = rules.sides;
  for (; belowCritical > 0 && plan.isCriticalFace(belowCritical); --belowCritical) {
    high = dealFace(high, belowCritical, plan);
  }

  const auto keep = static_cast<std::size_t>(rules.keep);
  for (std::size_t criticalFaces = 0; criticalFaces < high.size(); ++criticalFaces) {
    Dealt dealt(keep + 1);
    dealt[std::min(criticalFaces, keep)] = high[criticalFaces];
    for (int face = belowCritical; face > 0; --face) dealt = dealFace(dealt, face, plan);
    for (const Distribution& sum : dealt) {
      sum.forEach([&](int total, double chance) {
        odds.add(judge(plan, {.total = total, .criticalFaces = static_cast<int>(criticalFaces)}), chance);
      });
    }
  }
}

void addFallback(Odds& odds, const HighestPlan& plan) {
  static_assert(kFallbackDice == 2);
  const int sides = plan.rules->sides;
  for (int lower = 1; lower <= sides; ++lower) {
    const double ways = (2 * (sides - lower)) + 1;
    odds.add(judge(plan, {.total = lower}), ways / (sides * sides));
  }
}

}  // namespace

Odds oddsOf(const HighestPlan& plan) {
  Odds odds;
  if (plan.fallsBack()) {
    addFallback(odds, plan);
  } else {
    addDeciding(odds, plan);
  }
  return odds.normalised();
}

}  // namespace bombowa::engine
