#include "dice/against.h"

#include <algorithm>
#include <cstdlib>

#include "text/numbers.h"

namespace bombowa::engine {
namespace {

using CriticalRule = ruleset::RollAgainst::CriticalRule;

double marginOf(const AgainstPlan& plan, int total) {
  return plan.rules->atLeast ? total - plan.target : plan.target - total;
}

bool fires(const CriticalRule& rule, const AgainstPlan& plan, int total) {
  const bool inForce = (!rule.targetAtLeast || plan.target >= *rule.targetAtLeast) &&
                       (!rule.targetBelow || plan.target < *rule.targetBelow);
  if (!inForce) return false;
  if (rule.pastTarget) return -marginOf(plan, total) >= *rule.pastTarget;
  return total >= rule.from.value_or(total) && total <= rule.to.value_or(total);
}

void throwPlain(const AgainstPlan& plan, DiceSource& source, Roll& rolled) {
  const int sides = plan.rules->sides;
  for (int die = 0; die < plan.rules->count; ++die) {
    rolled.dice.push_back({.face = source.throwDie(sides), .sides = sides, .marks = {DieMark::Kept}});
    rolled.used += rolled.dice.back().face;
  }
}

void throwTens(const AgainstPlan& plan, DiceSource& source, Roll& rolled) {
  const int units = source.throwDie(kDigitSides);
  for (int die = 0; die <= std::abs(plan.tens); ++die) {
    const int candidate = percentile(source.throwDie(kDigitSides), units);
    rolled.dice.push_back({.face = candidate, .sides = plan.rules->sides, .marks = {DieMark::Dropped}});
    rolled.used = die == 0 ? candidate : plan.keptOf(rolled.used, candidate);
  }
  std::ranges::find(rolled.dice, rolled.used, &ThrownDie::face)->marks = {DieMark::Kept};
  rolled.mode = plan.tens > 0 ? RollMode::Advantage : RollMode::Disadvantage;
  rolled.notes.emplace_back("tens", text::signedNumberText(plan.tens));
}

}  // namespace

int AgainstPlan::keptOf(int first, int second) const {
  return (tens > 0) == rules->atLeast ? std::max(first, second) : std::min(first, second);
}

int percentile(int tensFace, int unitsFace) {
  const int number = (tensFace % kDigitSides * kDigitSides) + (unitsFace % kDigitSides);
  return number == 0 ? kDigitSides * kDigitSides : number;
}

Verdict judge(const AgainstPlan& plan, int total) {
  const double margin = marginOf(plan, total);
  Reading reading{
      .result = plainResult(margin >= 0), .total = static_cast<double>(total), .margin = margin, .target = plan.target};
  const auto firing = [&](const CriticalRule& rule) { return fires(rule, plan, total); };
  if (std::ranges::any_of(plan.rules->criticalSuccess, firing)) {
    reading.result = CheckResult::CriticalSuccess;
    reading.forced = Reading::Forced::Best;
  } else if (std::ranges::any_of(plan.rules->criticalFailure, firing)) {
    reading.result = CheckResult::CriticalFailure;
    reading.forced = Reading::Forced::Worst;
  }
  return verdictOf(reading, plan.outcomes);
}

Roll roll(const AgainstPlan& plan, DiceSource& source) {
  Roll rolled;
  if (plan.tens == 0) {
    throwPlain(plan, source, rolled);
  } else {
    throwTens(plan, source, rolled);
  }
  rolled.total = rolled.used;
  rolled.verdict = judge(plan, rolled.used);
  rolled.notes.emplace_back("against", plan.rules->atLeast ? "at-least" : "at-most");
  return rolled;
}

}  // namespace bombowa::engine
