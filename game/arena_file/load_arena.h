#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "arena_file/arena_file.h"
#include "report/report.h"
#include "table/table.h"

namespace bombowa::ruleset {
struct NameLog;
}

namespace bombowa::game {

struct LoadedArena {
  std::vector<ruleset::Diagnostic> diagnostics;  ///< The first 1000, in text order.
  std::shared_ptr<const ArenaFile> file;         ///< Null exactly when a diagnostic is an error.
};

/// Checks an arena file against the table's ruleset; who is at the table plays no part. A blank text is a file with
/// nothing set.
[[nodiscard]] LoadedArena loadArena(std::string_view source, const engine::Table& table,
                                    ruleset::NameLog* names = nullptr);

}  // namespace bombowa::game
