#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/dice.h"
#include "model/values.h"

namespace bombowa::ruleset {

struct LadderStep {
  std::string label;
  int difficulty = 0;         ///< `dc`, or `successes` under DicePool.
  std::optional<int> target;  ///< For DicePool only.
  int divide = 1;             ///< For RollAgainst only.
};

struct Band : Declaration {
  enum class On : std::uint8_t { CriticalSuccess, CriticalFailure };
  std::optional<int> atLeast;
  std::optional<On> on;  ///< Absent on a measured band, which is chosen by its threshold.
  bool success = false, critical = false;
  std::string text;
};

struct Outcomes {
  enum class By : std::uint8_t { Margin, Total, Fraction };
  By by = By::Margin;
  bool naturalsShift = false;
  std::vector<Band> bands;  ///< Best first.
};

struct Adjustment {
  ValueRef value;
  std::vector<Index> abilities;  ///< If empty, the adjustment applies to every check.
};

struct Spend {
  Index pool = 0;
  int amount = 1;
  int successes = 0, dice = 0;
  std::optional<Reroll> reroll;
  std::optional<ValueRef> perCheck;  ///< A plain number is a Const. Absent if the file says `"pool"`.
};

/// How a check is rolled. The modifier rule, the proficiency bonus and the tiers are in Sheet.
struct Resolution {
  Dice dice;
  std::vector<LadderStep> ladder;
  std::optional<Outcomes> outcomes;
  std::optional<Index> penaltyFrom;  ///< A wound track.
  std::vector<Adjustment> adjust;
  std::vector<Spend> spends;
};

struct Override : Declaration {
  std::string text;
  std::vector<Index> skills, saves, abilities;
  std::optional<ValueRef> when;
  Resolution resolution;  ///< The complete resolution: the base with the keys in `set` replaced.
};

}  // namespace bombowa::ruleset
