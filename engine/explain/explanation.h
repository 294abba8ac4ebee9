#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/values.h"
#include "text/translation.h"

namespace bombowa::engine {

/// What a value is called. Most of these wordings take the ruleset's name for something.
enum class Term : std::uint8_t {
  Named,
  Constant,
  Score,
  Modifier,
  Training,
  Proficiency,
  FreeBonus,
  Untrained,
  Cap,
  Maximum,
  Start,
  Filled,
  Remaining,
  Penalty,
  Row,
  Items,
};

/// How a value comes from its parts.
enum class Working : std::uint8_t {
  Constant,
  Chosen,
  Default,
  Same,
  Sum,
  Min,
  Max,
  Multiply,
  ScaleDown,
  ScaleUp,
  ScaleNearest,
  RoundedDown,
  Bounded,
  Step,
  BelowFirstStep,
  Entry,
  NoEntry,
  HalfMinusTen,
  BoundedSum,
  WholeSum,
  CappedSum,
  FlatTraining,
  TrainingDown,
  TrainingUp,
  TrainingNearest,
  NoAbility,
  NamedAbility,
  RowSum,
  RowCount,
  NoRating,
  MemberSum,
  MemberCount,
  Scaled,
  Hidden,
  InPlay,
  PoolLeft,
  Marks,
  AboveMin,
  BelowMax,
  LevelPenalty,
  Unmarked,
  Levels,
  NoItems,
  Worn,
  Carried,
};

/// One value, how it was worked out, and from what.
struct Explanation {
  Term term = Term::Named;
  std::string name{};
  ruleset::Scalar value{};
  Working working = Working::Constant;
  std::vector<std::string> arguments{};  ///< Names and numbers for the working's wording.
  std::string pointer{};                 ///< RFC 6901, into the ruleset. Empty where it says nothing of this value.
  std::vector<Explanation> parts{};
  /// Present when the parts are left for another call, with this reference. Chains are 800 deep and share their links,
  /// so a whole tree could be too large to hold.
  std::optional<ruleset::ValueRef> more{};
};

[[nodiscard]] std::string labelOf(const Explanation& explanation, const text::Translation& translated = {});
/// Such as "sum".
[[nodiscard]] std::string_view codeOf(const Explanation& explanation);
[[nodiscard]] std::string messageOf(const Explanation& explanation, const text::Translation& translated = {});

}  // namespace bombowa::engine
