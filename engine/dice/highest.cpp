#include "dice/highest.h"

#include <algorithm>
#include <span>

namespace bombowa::engine {
namespace {

/// Marks the `count` best dice as kept, or the worst, and returns their sum.
int keep(std::span<ThrownDie> dice, int count, bool best) {
  std::vector<ThrownDie*> order;
  order.reserve(dice.size());
  for (ThrownDie& die : dice) order.push_back(&die);
  std::ranges::stable_sort(order, {}, [best](const ThrownDie* die) { return best ? -die->face : die->face; });

  int total = 0;
  for (ThrownDie* die : order) {
    const bool kept = count-- > 0;
    if (kept) total += die->face;
    die->marks.push_back(kept ? DieMark::Kept : DieMark::Dropped);
  }
  return total;
}

int bestFace(std::span<const ThrownDie> dice) {
  int best = 0;
  for (const ThrownDie& die : dice) best = std::max(best, die.face);
  return best;
}

}  // namespace

Verdict judge(const HighestPlan& plan, HighestTally tally) {
  Reading reading{.result = plainResult(tally.total >= plan.difficulty),
                  .total = static_cast<double>(tally.total),
                  .margin = static_cast<double>(tally.total - plan.difficulty)};
  if (plan.decidingDice() == 0 && plan.rules->zeroDiceFail) {
    reading.forced = Reading::Forced::Worst;
  } else if (plan.rules->critical && tally.criticalFaces >= plan.rules->critical->count) {
    reading.result = CheckResult::CriticalSuccess;
    reading.forced = Reading::Forced::Best;
  }
  return verdictOf(reading, plan.outcomes);
}

Roll roll(const HighestPlan& plan, DiceSource& source) {
  const ruleset::DiceHighest& rules = *plan.rules;
  const int lightCount = plan.fallsBack() ? kFallbackDice : plan.light;
  Roll rolled;
  for (int die = 0; die < lightCount + plan.dark; ++die) {
    rolled.dice.push_back({.face = source.throwDie(rules.sides), .sides = rules.sides});
  }
  const std::span all{rolled.dice};
  const auto light = all.first(static_cast<std::size_t>(lightCount));
  const auto dark = all.subspan(light.size());

  HighestTally tally;
  if (plan.fallsBack()) {
    tally.total = keep(light, 1, false);
  } else {
    const auto deciding = all.first(static_cast<std::size_t>(plan.decidingDice()));
    tally.total = keep(deciding, rules.keep, true);
    for (const ThrownDie& die : deciding) tally.criticalFaces += plan.isCriticalFace(die.face) ? 1 : 0;
  }
  rolled.used = tally.total;
  rolled.total = tally.total;
  rolled.verdict = judge(plan, tally);

  rolled.notes.emplace_back("highest", std::to_string(rules.keep));
  if (plan.fallsBack()) rolled.notes.emplace_back("zeroDice", "true");
  if (plan.onlyLightDecides()) rolled.notes.emplace_back("darkOutcome", "light");
  if (rules.dark && plan.dark > 0) {
    for (ThrownDie& die : dark) {
      die.marks.push_back(DieMark::Dark);
      die.label = rules.dark->label;
    }
    rolled.notes.emplace_back("dark", std::to_string(plan.dark));
    rolled.notes.emplace_back("darkLabel", rules.dark->label);
    if (bestFace(dark) > bestFace(light)) rolled.notes.emplace_back("darkHighest", "true");
  }
  return rolled;
}

}  // namespace bombowa::engine
