#pragma once

#include <cstddef>
#include <string>

#include "builder/actions.h"
#include "table/table.h"

// Runs the builder at a table. A player's actions go into a draft, which is written to the sheet when they finish.
namespace bombowa::engine::builder {

/// Identifies whose sheet is being built.
struct Subject {
  enum class Kind : std::uint8_t { Character, NewCharacter, Party };
  Kind kind = Kind::Character;
  std::size_t place = 0;  ///< For a character, their index at the table. Must be in range.
};

[[nodiscard]] bool hasBuilder(const Table& table, const Subject& subject);
[[nodiscard]] bool hasDraft(const Table& table, const Subject& subject);

struct Work {
  Outcome outcome;
  std::string name;
  bool isDraft = false;  ///< True if there are changes since the sheet was last finished.
};

// The functions below require a subject whose sheet has a builder.

/// Opens the subject's draft, or the sheet if there is no draft, under the current rules. Changes made to the sheet
/// since the draft began are merged in.
[[nodiscard]] Work workOn(const Table& table, const Subject& subject);
/// Applies an action to the draft. A refused action changes nothing.
[[nodiscard]] Objection act(Table& table, const Subject& subject, const Action& action);
/// Writes the draft to the sheet, even if steps are unfinished. A new character is added last at the table.
[[nodiscard]] Result<void> finish(Table& table, const Subject& subject);

void discard(Table& table, const Subject& subject);

}  // namespace bombowa::engine::builder
