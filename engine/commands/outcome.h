#pragma once

#include <cstdint>
#include <expected>
#include <string_view>

#include "tags/phrase.h"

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
  Phrase detail;  ///< Part of the format's own wording, such as "integer 0 to 100".
};

/// A receipt's `now`, or why nothing changed.
using Outcome = std::expected<Phrase, Refusal>;

[[nodiscard]] std::unexpected<Refusal> refuse(Reason reason, Phrase detail = {});

/// A receipt's `reason`.
[[nodiscard]] Phrase reasonOf(const Refusal& refusal);
/// The attribute whose name was not found. Empty when the reason is of another sort.
[[nodiscard]] std::string_view misnamedAttribute(Reason reason);

}  // namespace bombowa::engine
