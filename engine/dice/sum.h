#pragma once

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// An open-ended set stops at this many dice.
inline constexpr int kLongestSet = 20;

/// `dice-sum`: dice and a modifier against a difficulty.
struct SumPlan {
  const ruleset::DiceSum* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  int difficulty = 0;
  double modifier = 0;
  RollMode mode = RollMode::Normal;
  ruleset::DiceSum::Naturals naturals = ruleset::DiceSum::Naturals::None;

  bool operator==(const SumPlan&) const = default;

  [[nodiscard]] int worthOf(int face) const;
  /// After this first face a chain of dice is added (1), subtracted (-1) or not thrown (0).
  [[nodiscard]] int chainSign(int face) const;
  [[nodiscard]] bool lengthensChain(int face) const;
};

/// All that the verdict needs to know of a set of dice.
struct SumTally {
  int worth = 0;
  int natural = 1;  ///< The face of its first die.
};

[[nodiscard]] Verdict judge(const SumPlan& plan, SumTally tally);
[[nodiscard]] Roll roll(const SumPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
