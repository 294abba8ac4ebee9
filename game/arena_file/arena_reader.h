#pragma once

#include <vector>

#include "arena_file/arena_file.h"
#include "read/context.h"
#include "report/report.h"
#include "table/table.h"

namespace bombowa::game {

/// Fills the file, whose `text` is set, from a document whose structure is checked. Mistakes that a ruleset can have
/// too go to the context; the rest are returned.
[[nodiscard]] std::vector<ruleset::Diagnostic> readArena(ruleset::Context& context, const engine::Table& table,
                                                         ArenaFile& file);

}  // namespace bombowa::game
