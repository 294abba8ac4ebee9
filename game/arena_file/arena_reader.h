#pragma once

#include <vector>

#include "arena_file/arena_file.h"
#include "read/context.h"
#include "report/report.h"
#include "table/table.h"

namespace bombowa::game {

/// Fills `file` from a document whose structure is already checked. `file.text` must be set. Mistakes that a ruleset
/// can have too are reported to `context`, and the rest are returned.
[[nodiscard]] std::vector<ruleset::Diagnostic> readArena(ruleset::Context& context, const engine::Table& table,
                                                         ArenaFile& file);

}  // namespace bombowa::game
