#pragma once

#include <string_view>

#include "assist/draft.h"
#include "table/table.h"

namespace bombowa::game {

/// Prepares an arena file for the editor, checked against the table of the last valid ruleset. Its names link to
/// declarations in `rulesetText`, which may have changed since. All three arguments must outlive the result.
[[nodiscard]] ruleset::assist::Source arenaSource(std::string_view text, const engine::Table& table,
                                                  std::string_view rulesetText);

}  // namespace bombowa::game
