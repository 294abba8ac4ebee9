#pragma once

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// When a check has no dice that count, this many are thrown and the lowest is kept.
inline constexpr int kFallbackDice = 2;

/// A `dice-highest` check, ready to roll. The best few dice of a pool are added up.
struct HighestPlan {
  const ruleset::DiceHighest* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  int difficulty = 1;
  int light = 0, dark = 0;

  bool operator==(const HighestPlan&) const = default;

  [[nodiscard]] bool onlyLightDecides() const { return rules->dark && rules->dark->onlyLightDecides; }
  [[nodiscard]] int decidingDice() const { return onlyLightDecides() ? light : light + dark; }
  [[nodiscard]] bool fallsBack() const { return decidingDice() == 0 && !rules->zeroDiceFail; }
  [[nodiscard]] bool isCriticalFace(int face) const { return rules->critical && face >= rules->critical->face; }
};

/// The facts about the dice that decide the result.
struct HighestTally {
  int total = 0;
  int criticalFaces = 0;
};

[[nodiscard]] Verdict judge(const HighestPlan& plan, HighestTally tally);
[[nodiscard]] Roll roll(const HighestPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
