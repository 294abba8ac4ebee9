#pragma once

#include <optional>

#include "model/resolution.h"

namespace bombowa::ruleset {

/// What a step of the difficulty ladder may ask of these dice.
struct LadderLimits {
  Range difficulty;
  std::optional<Range> target;  ///< Absent when a step may not set one.

  [[nodiscard]] bool allowsDifficulty(const LadderStep& step) const;
  [[nodiscard]] bool allowsTarget(const LadderStep& step) const;
};

[[nodiscard]] LadderLimits ladderLimitsOf(const Dice& dice);

}  // namespace bombowa::ruleset
