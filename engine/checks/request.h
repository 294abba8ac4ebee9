#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "checks/roll.h"

namespace bombowa::engine {

/// In UTF-16 units.
inline constexpr std::size_t kLongestSkill = 100;

/// What a `[skill_check:]` tag asks for, read with no regard to the ruleset. What is absent or malformed is empty.
struct CheckRequest {
  struct Payment {
    std::string pool;
    double points = 0;
  };

  std::string skill, difficulty, who, with, purpose;
  /// The roller's place at the table, where a caller has it. It outranks `who`, which two characters may share.
  std::optional<std::size_t> place;
  std::optional<double> dc;
  bool advantage = false, disadvantage = false;
  std::string dice, resolution;  ///< What the writer believes is rolled.
  std::optional<double> threshold, bonus, explodeFrom, doubleFrom, dark, upgrade, setback, upgradeOwn;
  std::string reroll, use, apply;
  std::optional<Payment> spend;
  bool claimsResult = false;
  CheckAttributes written;  ///< The last value of each key, trimmed and not empty. Keys are in lower case.

  /// Normal when it asks for both.
  [[nodiscard]] RollMode mode() const;
  /// As written, or empty.
  [[nodiscard]] std::string_view valueOf(std::string_view key) const;
};

[[nodiscard]] CheckRequest requestOf(const CheckAttributes& attributes);
/// `body` is the text between the colon and the closing bracket.
[[nodiscard]] CheckRequest requestOfTag(std::string_view body);

}  // namespace bombowa::engine
