#pragma once

#include <cstddef>
#include <string>

#include "builder/actions.h"
#include "table/table.h"

// The builder at a table. What a player does goes into a draft, which reaches the sheet only when they finish.
namespace bombowa::engine::builder {

/// Whose sheet is built.
struct Subject {
  enum class Kind : std::uint8_t { Character, NewCharacter, Party };
  Kind kind = Kind::Character;
  std::size_t place = 0;  ///< A character's, and in range.
};

[[nodiscard]] bool hasBuilder(const Table& table, const Subject& subject);
[[nodiscard]] bool hasDraft(const Table& table, const Subject& subject);

struct Work {
  Outcome outcome;
  std::string name;
  bool isDraft = false;  ///< Something has been done since the sheet was last finished.
};

// Each of these needs a subject that has a builder.

/// The draft, or else the sheet, under today's rules and with the changes that the sheet has had since.
[[nodiscard]] Work workOn(const Table& table, const Subject& subject);
/// What is refused changes nothing.
[[nodiscard]] Objection act(Table& table, const Subject& subject, const Action& action);
/// Open steps do not stop it. A new character takes the last place.
[[nodiscard]] Result<void> finish(Table& table, const Subject& subject);

void discard(Table& table, const Subject& subject);

}  // namespace bombowa::engine::builder
