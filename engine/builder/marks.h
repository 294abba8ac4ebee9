// Mark steps, at which the player ticks some of the rows that came from a catalog.
#pragma once

#include <string_view>

#include "builder/outcome.h"
#include "builder/sheet_writer.h"

namespace bombowa::engine::builder {

/// Works out each mark step, and writes its ticks. Call it after the rows are written.
void writeMarks(Outcome& outcome, SheetWriter& writer);

/// Returns why the row with that mark cannot be ticked, or nothing if it can.
[[nodiscard]] Objection objectionToMark(const MarksState& state, std::string_view mark);

}  // namespace bombowa::engine::builder
