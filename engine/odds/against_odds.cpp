#include <cstdlib>

#include "odds/distribution.h"
#include "odds/odds.h"

namespace bombowa::engine {
namespace {

/// The distribution of the total that the tens dice keep. The possible totals share one units die, so they are
/// independent only once its face is fixed.
Distribution keptCandidate(const AgainstPlan& plan) {
  constexpr double kFaceChance = 1.0 / kDigitSides;
  Distribution total;
  for (int units = 1; units <= kDigitSides; ++units) {
    Distribution candidate;
    for (int tens = 1; tens <= kDigitSides; ++tens) candidate.add(percentile(tens, units), kFaceChance);

    Distribution kept = candidate;
    for (int extra = 0; extra < std::abs(plan.tens); ++extra) {
      Distribution next;
      kept.forEach([&](int held, double heldChance) {
        candidate.forEach([&](int thrown, double chance) { next.add(plan.keptOf(held, thrown), heldChance * chance); });
      });
      kept = next;
    }
    total.add(kept, kFaceChance);
  }
  return total;
}

}  // namespace

Odds oddsOf(const AgainstPlan& plan) {
  const Distribution totals = plan.tens == 0 ? sumOfDice(plan.rules->count, plan.rules->sides) : keptCandidate(plan);
  Odds odds;
  totals.forEach([&](int total, double chance) { odds.add(judge(plan, total), chance); });
  return odds.normalised();
}

}  // namespace bombowa::engine
