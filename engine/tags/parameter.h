#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace bombowa::engine {

/// What an attribute's value is. From `Name` on they are names, and the console knows which to offer.
enum class Takes : std::uint8_t {
  Integer,
  Decimal,
  Text,  ///< Not trimmed.
  Yes,
  OnOrOff,
  Bare,  ///< A word on its own, with no value.
  Name,
  Operation,
  Character,
  SharedSheet,
  Pool,
  PlainTrack,
  WoundTrack,
  WoundKind,
  Condition,
  State,
  StateValue,
  Note,
  Rest,
  AdvancingField,
  Ability,
  Skill,
  Save,
  Tier,
  Clock,
  ClockSize,
  Rollable,
  Difficulty,
  Mode,
  Rethrow,
  Payment,
};

enum class Need : std::uint8_t {
  Required,
  Optional,
  EmptyIfAbsent,  ///< Optional, and echoed even so.
  IfReadable,     ///< Optional, and a value that cannot be read counts as absent.
};

struct Parameter {
  std::string_view key;
  Takes takes = Takes::Name;
  Need need = Need::Required;
  std::string_view alias;  ///< Read when the tag lacks `key`.
};

/// Such as `[sheet: op=spend pool=<pool> amount=<integer>]`, with optional parameters in parentheses. `opening` is all
/// that comes before the parameters.
[[nodiscard]] std::string syntaxOf(std::string_view opening, std::span<const Parameter> parameters);
/// Such as "<pool>".
[[nodiscard]] std::string placeholderOf(const Parameter& parameter);

}  // namespace bombowa::engine
