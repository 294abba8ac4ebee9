#include "odds/distribution.h"
#include "odds/odds.h"

namespace bombowa::engine {
namespace {

/// The totals of the rolls whose first die has the same effect on the result as the face `natural`.
struct Sets {
  int natural = 1;
  Distribution worth;
};

Distribution chainOf(const SumPlan& plan) {
  const int sides = plan.rules->sides;
  int lastEnding = 0;
  while (lastEnding < sides && !plan.lengthensChain(lastEnding + 1)) ++lastEnding;

  // Work backwards from the last die allowed, which ends the chain whatever it shows, to the first.
  Distribution chain = sumOfDice(1, sides);
  for (int length = 2; length < kLongestSet; ++length) {
    chain = chain.plusFaces(lastEnding + 1, sides, 1.0 / sides);
    for (int face = 1; face <= lastEnding; ++face) chain.add(face, 1.0 / sides);
  }
  return chain;
}

/// The totals of the rolls that begin with a face from `low` to `high`. `rest` is the total of the dice that follow.
Distribution setsFrom(int low, int high, const SumPlan& plan, const Distribution& rest) {
  const double chance = 1.0 / plan.rules->sides;
  Distribution worth;
  if (!plan.rules->faces.empty()) {
    for (int face = low; face <= high; ++face) worth.add(rest, chance, plan.worthOf(face));
    return worth;
  }
  if (!plan.rules->openEnded) return rest.plusFaces(low, high, chance);

  for (int first = low, last = low; first <= high; first = ++last) {
    const int sign = plan.chainSign(first);
    while (last < high && plan.chainSign(last + 1) == sign) ++last;
    if (sign == 0) worth.add(Distribution::certain(0).plusFaces(first, last, chance));
    if (sign > 0) worth.add(rest.plusFaces(first, last, chance));
    if (sign < 0) worth.add(rest.negated().plusFaces(first, last, chance));
  }
  return worth;
}

std::array<Sets, 3> setsOf(const SumPlan& plan) {
  const int sides = plan.rules->sides;
  Distribution rest = plan.rules->openEnded ? chainOf(plan) : Distribution::certain(0);
  for (int die = 1; die < plan.rules->count; ++die) rest = setsFrom(1, sides, plan, rest);
  return {Sets{.natural = 1, .worth = setsFrom(1, 1, plan, rest)},
          Sets{.natural = 2, .worth = setsFrom(2, sides - 1, plan, rest)},
          Sets{.natural = sides, .worth = setsFrom(sides, sides, plan, rest)}};
}

/// For each total, the factor by which advantage or disadvantage changes its chance. The kept total is either the first
/// of two rolls, which wins a tie, or the second.
Distribution keepingWeights(const Distribution& worth, RollMode mode) {
  const bool lowWins = mode == RollMode::Disadvantage;
  Distribution weights;
  double beaten = 0;
  (lowWins ? worth.negated() : worth).forEach([&](int value, double chance) {
    weights.add(value, (2 * beaten) + chance);
    beaten += chance;
  });
  return lowWins ? weights.negated() : weights;
}

}  // namespace

Odds oddsOf(const SumPlan& plan) {
  const auto allSets = setsOf(plan);
  Distribution weights;
  if (plan.mode != RollMode::Normal) {
    Distribution anySet;
    for (const Sets& sets : allSets) anySet.add(sets.worth);
    weights = keepingWeights(anySet, plan.mode);
  }

  Odds odds;
  for (const Sets& sets : allSets) {
    sets.worth.forEach([&](int worth, double chance) {
      const double weight = plan.mode == RollMode::Normal ? 1 : weights.at(worth);
      odds.add(judge(plan, {.worth = worth, .natural = sets.natural}), chance * weight);
    });
  }
  return odds.normalised();
}

}  // namespace bombowa::engine
