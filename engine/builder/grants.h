#pragma once

#include "builder/sheet_writer.h"

// Writes the fields and rows that accepted picks grant. Scores, training and dots are written elsewhere.
namespace bombowa::engine::builder {

/// Writes the fields that picks set with `sets`, and then each catalog step's `field`.
void writeFields(const Outcome& outcome, SheetWriter& writer);
/// Writes the rows of the picked entries, and of the entries that they grant or that the player has chosen.
void writeRows(const Outcome& outcome, SheetWriter& writer);

/// Describes what the entry grants without a choice, using only labels and numbers so that nothing needs translating:
/// "Hands +1", "Locks: Handy".
[[nodiscard]] std::vector<std::string> giftsOf(const ruleset::Sheet& rules, const ruleset::CatalogEntry& entry);

}  // namespace bombowa::engine::builder
