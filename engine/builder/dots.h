#pragma once

#include "builder/sheet_writer.h"

// Free dots, and allocate steps.
namespace bombowa::engine::builder {

/// Comes after scores, training, fields and rows.
void writeDots(Outcome& outcome, SheetWriter& writer);

/// To having that many dots bought in the group's target at that place.
[[nodiscard]] Objection objectionToDots(const model::DotGroup& group, const GroupState& state, std::size_t target,
                                        int count);

}  // namespace bombowa::engine::builder
