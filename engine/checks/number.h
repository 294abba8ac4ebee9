#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checks/subject.h"
#include "model/ruleset.h"

namespace bombowa::engine {

/// One term of a check's number, as a roll card lists it.
struct NumberPart {
  enum class Kind : std::uint8_t {
    Ability,
    CheckAdd,
    Training,
    Rating,
    FreeBonus,
    Untrained,
    Cap,
    Penalty,
    Adjustment,
    Bonus,
    Bought,
    Limit,  ///< What rounding and the pool's least and most dice changed.
    Divided,
    Difficulty,
  };
  Kind kind = Kind::Ability;
  double value = 0;
  std::string label{};  ///< The ruleset's name for its source, where it has one.
};

/// What a sheet brings to a check.
struct CheckNumber {
  double ability = 0, training = 0;
  double sheet = 0;  ///< Those two and all else that the cap limits.
  double penalty = 0, adjustment = 0;
  std::optional<Index> with;                                              ///< The ability that was swapped in or added.
  ruleset::Untrained::Rule untrained = ruleset::Untrained::Rule::Normal;  ///< Normal for the trained.
  std::vector<NumberPart> parts;

  [[nodiscard]] double total() const { return sheet + penalty + adjustment; }
};

/// `sheet` is null for an outsider. Only a character, and no stand-in, has a wound penalty.
[[nodiscard]] CheckNumber numberOf(const ruleset::Ruleset& rules, const Sheet* sheet, const Subject& subject,
                                   std::optional<Index> with, bool isCharacter);

}  // namespace bombowa::engine
