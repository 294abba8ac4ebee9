#pragma once

#include <string>

#include "model/ruleset.h"

// What the Game Master is taught: only the commands and attributes that the ruleset can use.
namespace bombowa::engine {

/// One paragraph.
[[nodiscard]] std::string checkInstructions(const ruleset::Ruleset& rules);
[[nodiscard]] std::string sheetInstructions(const ruleset::Ruleset& rules);
[[nodiscard]] std::string clockInstructions(const ruleset::Clocks& clocks);

}  // namespace bombowa::engine
