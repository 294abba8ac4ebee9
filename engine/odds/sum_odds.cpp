#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "odds/distribution.h"
#include "odds/odds.h"

namespace bombowa::engine {
namespace {

/// The totals of the rolls whose first die has the same effect on the result as the face `natural`, and in which the
/// same duality die leads.
struct Sets {
  int natural = 1;
  std::optional<RollSign> lead{};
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

std::vector<Sets> dualitySets(int sides) {
  const double chance = 1.0 / (sides * sides);
  Distribution ties;
  Distribution leads;
  for (int total = 2; total <= 2 * sides; ++total) {
    const int ways = std::min(total - 1, (2 * sides) + 1 - total);
    // An even total has one tie. Of the other ways to throw a total, each die leads in half.
    const int waysToLead = ways / 2;
    if (total % 2 == 0) ties.add(total, chance);
    leads.add(total, waysToLead * chance);
  }
  return {{.lead = RollSign::FirstLeads, .worth = leads},
          {.lead = RollSign::SecondLeads, .worth = leads},
          {.lead = RollSign::Tie, .worth = ties}};
}

/// The faces at which the first die begins to have another effect on the result, and one past the last face.
std::set<int> turningFaces(const ruleset::DiceSum& rules) {
  std::set<int> faces{1, 2, rules.sides, rules.sides + 1};
  const auto [atLeast, atMost] = rules.naturalTotal;
  if (rules.count == 1 && atLeast) faces.insert(std::clamp(*atLeast, 1, rules.sides));
  if (rules.count == 1 && atMost) faces.insert(std::clamp(*atMost + 1, 1, rules.sides));
  return faces;
}

std::vector<Sets> setsOf(const SumPlan& plan) {
  const ruleset::DiceSum& rules = *plan.rules;
  if (rules.count == 0) return {{.natural = 0, .worth = Distribution::certain(0)}};
  if (rules.duality) return dualitySets(rules.sides);
  Distribution rest = rules.openEnded ? chainOf(plan) : Distribution::certain(0);
  for (int die = 1; die < rules.count; ++die) rest = setsFrom(1, rules.sides, plan, rest);
  std::vector<Sets> sets;
  int first = 1;
  for (const int next : turningFaces(rules)) {
    if (next > first) sets.push_back({.natural = first, .worth = setsFrom(first, next - 1, plan, rest)});
    first = next;
  }
  return sets;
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

  const int plotSides = plan.throwsPlotDie ? static_cast<int>(plan.rules->plotDie->faces.size()) : 0;
  const int firstPlotFace = std::min(1, plotSides);
  Odds odds;
  for (const Sets& sets : allSets) {
    sets.worth.forEach([&](int worth, double chance) {
      const double weight = plan.mode == RollMode::Normal ? 1 : weights.at(worth);
      for (int face = firstPlotFace; face <= plotSides; ++face) {
        const SumTally tally{.worth = worth, .natural = sets.natural, .lead = sets.lead, .plotFace = face};
        odds.add(judge(plan, tally), chance * weight / std::max(1, plotSides));
      }
    });
  }
  return odds.normalised();
}

}  // namespace bombowa::engine
