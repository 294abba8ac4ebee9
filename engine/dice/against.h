#pragma once

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// The sides of a units die and of a tens die.
inline constexpr int kDigitSides = 10;

/// A `roll-against` check, ready to roll. The sheet's number is the target.
struct AgainstPlan {
  const ruleset::RollAgainst* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  double target = 0;
  int tens = 0;  ///< Bonus tens dice, or penalty dice when negative.

  bool operator==(const AgainstPlan&) const = default;

  /// Which of two possible totals the bonus or penalty dice keep.
  [[nodiscard]] int keptOf(int first, int second) const;
};

/// Reads a tens die and a units die as a number from 1 to 100.
[[nodiscard]] int percentile(int tensFace, int unitsFace);

[[nodiscard]] Verdict judge(const AgainstPlan& plan, int total);
[[nodiscard]] Roll roll(const AgainstPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
