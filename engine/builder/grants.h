#pragma once

#include "builder/sheet_writer.h"

// What counting picks write, besides scores, training and dots.
namespace bombowa::engine::builder {

/// `sets`, and then each step's `field`.
void writeFields(const Outcome& outcome, SheetWriter& writer);
/// The picks' own rows, and those of the entries that come with them.
void writeRows(const Outcome& outcome, SheetWriter& writer);

/// What the entry grants outright, in labels and numbers that need no translating: "Hands +1", "Locks: Handy".
[[nodiscard]] std::vector<std::string> giftsOf(const ruleset::Sheet& rules, const ruleset::CatalogEntry& entry);

}  // namespace bombowa::engine::builder
