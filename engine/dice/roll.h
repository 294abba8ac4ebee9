#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dice/dice.h"
#include "dice/verdict.h"

namespace bombowa::engine {

enum class RollMode : std::uint8_t { Normal, Advantage, Disadvantage };

[[nodiscard]] constexpr std::string_view nameOf(RollMode mode) {
  if (mode == RollMode::Normal) return "normal";
  return mode == RollMode::Advantage ? "advantage" : "disadvantage";
}

/// Attributes of a `[skill_check:]` tag.
using CheckAttributes = std::vector<std::pair<std::string, std::string>>;

/// The dice of one group of a pool.
struct ThrownGroup {
  std::string label;
  int dice = 0;
  /// How many of them show a 1. There is no count for a group in which a 1 is no bane.
  std::optional<int> banes;
};

/// The dice and the result of one rolled check.
struct Roll {
  std::vector<ThrownDie> dice;
  int used = 0;  ///< The value of the dice alone, without modifiers.
  int plotBonus = 0;
  double total = 0;
  RollMode mode = RollMode::Normal;
  Verdict verdict;
  std::vector<ThrownGroup> groups;
  std::optional<int> pushed;  ///< How many dice a push threw again.
  CheckAttributes notes;      ///< The attributes that this kind of dice adds to the rewritten tag, in any order.
};

}  // namespace bombowa::engine
