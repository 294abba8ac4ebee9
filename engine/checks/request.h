#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "checks/subject.h"
#include "dice/roll.h"

namespace bombowa::engine {

/// In UTF-16 units.
inline constexpr std::size_t kLongestSkill = 100;

/// What a check asks for. What a tag leaves out or gets wrong is empty here.
struct CheckRequest {
  struct Payment {
    std::string pool;
    double points = 0;
  };

  std::string skill, difficulty, who, with, purpose;
  /// The roller's place at the table, where a caller has it. It outranks `who`, which two characters may share.
  std::optional<std::size_t> place;
  /// What is rolled, where a caller has it. It outranks `skill`, and then no name is looked up.
  std::optional<Subject> subject;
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

/// A record and a request both write their attributes in this order.
inline constexpr auto kAttributeOrder = std::to_array<std::string_view>(
    {"skill",      "dc",      "rolls",      "used",       "modifier",    "total",        "result",     "mode",
     "resolution", "dice",    "threshold",  "who",        "with",        "bonus",        "spend",      "auto",
     "rerolled",   "penalty", "difficulty", "explode",    "double",      "complication", "adjust",     "reroll",
     "reason",     "outcome", "faces",      "unmodified", "compare",     "exact",        "exactLabel", "highest",
     "zeroDice",   "upgrade", "setback",    "upgradeOwn", "darkOutcome", "symbols",      "thrown",     "symbolDetails",
     "against",    "tens",    "dark",       "darkLabel",  "darkHighest", "for"});

/// Whether some record or request is written with that key, in any case.
[[nodiscard]] bool isRecordKey(std::string_view key);

/// Such as "2d6".
[[nodiscard]] std::string diceText(int count, int sides);
/// With "+" above zero.
[[nodiscard]] std::string withSign(double number);

}  // namespace bombowa::engine
