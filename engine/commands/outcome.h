#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace bombowa::engine {

enum class Reason : std::uint8_t {
  TooMany,
  Malformed,
  NotSimulated,
  UnknownSheet,
  UnknownCharacter,
  AmbiguousCharacter,
  UnknownPool,
  AmbiguousPool,
  BadAmount,
  Insufficient,
  NoTemp,
  UnknownTrack,
  WrongTrack,
  UnknownKind,
  NoBox,
  UnknownCondition,
  UnknownState,
  UnknownValue,
  UnknownField,
  UnknownRest,
  AdvancementDisabled,
  NotAllowed,
  UnknownAbility,
  UnknownSkill,
  UnknownSave,
  UnknownTier,
};

struct Refusal {
  Reason reason{};
  std::string detail;  ///< Part of the format's own wording, such as "integer 0 to 100".
};

/// A receipt's `now`, or why nothing changed.
using Outcome = std::expected<std::string, Refusal>;

[[nodiscard]] std::unexpected<Refusal> refuse(Reason reason, std::string detail = {});

/// A receipt's `reason`.
[[nodiscard]] std::string reasonText(const Refusal& refusal);
/// The attribute whose name was not found. Empty when the reason is of another sort.
[[nodiscard]] std::string_view misnamedAttribute(Reason reason);

}  // namespace bombowa::engine
