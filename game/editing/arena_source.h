#pragma once

#include <string_view>

#include "assist/draft.h"
#include "table/table.h"

namespace bombowa::game {

/// An arena file in the editor, checked against the table of the last valid ruleset. Its names lead into
/// `rulesetText`, which may have changed since. All three must outlive the result.
[[nodiscard]] ruleset::assist::Source arenaSource(std::string_view text, const engine::Table& table,
                                                  std::string_view rulesetText);

}  // namespace bombowa::game
