#pragma once

#include <optional>

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// The most dice in one open-ended roll.
inline constexpr int kLongestSet = 20;

/// A `dice-sum` check, ready to roll. Dice and a modifier are added and compared with a difficulty.
struct SumPlan {
  const ruleset::DiceSum* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  int difficulty = 0;
  double modifier = 0;
  RollMode mode = RollMode::Normal;
  ruleset::DiceSum::Naturals naturals = ruleset::DiceSum::Naturals::None;
  bool throwsPlotDie = false;
  int shift = 0;  ///< The bands by which the result moves. Positive is better.

  bool operator==(const SumPlan&) const = default;

  [[nodiscard]] int worthOf(int face) const;
  /// In an open-ended roll, whether more dice are added (1), subtracted (-1) or not thrown (0) after this first face.
  [[nodiscard]] int chainSign(int face) const;
  [[nodiscard]] bool lengthensChain(int face) const;
};

/// The facts about a set of dice that decide the result.
struct SumTally {
  int worth = 0;
  int natural = 1;                 ///< The face of its first die, or 0 if it has no dice.
  std::optional<RollSign> lead{};  ///< Which of two duality dice is higher, or that they tie.
  int plotFace = 0;                ///< 0 if the plot die was not thrown.
};

[[nodiscard]] Verdict judge(const SumPlan& plan, SumTally tally);
[[nodiscard]] Roll roll(const SumPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
