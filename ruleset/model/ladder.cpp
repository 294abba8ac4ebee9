#include "model/ladder.h"

namespace bombowa::ruleset {

bool LadderLimits::allowsDifficulty(const LadderStep& step) const {
  return step.difficulty >= difficulty.min && step.difficulty <= difficulty.max;
}

bool LadderLimits::allowsTarget(const LadderStep& step) const {
  return !step.target || (target && *step.target >= target->min && *step.target <= target->max);
}

LadderLimits ladderLimitsOf(const Dice& dice) {
  if (const auto* const pool = std::get_if<DicePool>(&dice)) {
    return {.difficulty = {.min = 1, .max = pool->mostSuccesses()},
            .target = pool->targetIsMovable() ? std::optional{pool->targetRange} : std::nullopt};
  }
  if (const auto* const highest = std::get_if<DiceHighest>(&dice)) {
    return {.difficulty = {.min = 1, .max = highest->keep * highest->sides}};
  }
  if (const auto* const symbols = std::get_if<SymbolPool>(&dice)) {
    return {.difficulty = {.min = 0, .max = symbols->difficulty.max}};
  }
  return {.difficulty = {.min = std::holds_alternative<DiceSum>(dice) ? -100 : -1000, .max = 1000}};
}

}  // namespace bombowa::ruleset
