#pragma once

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// The sides of a units die and of a tens die.
inline constexpr int kDigitSides = 10;

/// `roll-against`: the sheet's number is the target.
struct AgainstPlan {
  const ruleset::RollAgainst* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  double target = 0;
  int tens = 0;  ///< Bonus tens dice, or penalty dice when negative.

  bool operator==(const AgainstPlan&) const = default;

  /// Which of two candidates the tens dice leave standing.
  [[nodiscard]] int keptOf(int first, int second) const;
};

/// The two faces read as a number from 1 to 100.
[[nodiscard]] int percentile(int tensFace, int unitsFace);

[[nodiscard]] Verdict judge(const AgainstPlan& plan, int total);
[[nodiscard]] Roll roll(const AgainstPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
