#pragma once

#include "builder/sheet_writer.h"

// Dots are points added to a rating. They are granted for free by picks, or placed by the player at allocate steps.
namespace bombowa::engine::builder {

/// Writes all dots to the sheet. Call it after scores, training, fields and rows are written.
void writeDots(Outcome& outcome, SheetWriter& writer);

/// Returns why the group's target at that index cannot have that many dots bought, or nothing if it can.
[[nodiscard]] Objection objectionToDots(const model::DotGroup& group, const GroupState& state, std::size_t target,
                                        int count);

}  // namespace bombowa::engine::builder
