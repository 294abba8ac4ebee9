#pragma once

#include <string>

#include "model/ruleset.h"

// The instructions for the Game Master. They cover only the commands and attributes that the ruleset can use.
namespace bombowa::engine {

/// Explains the check tag in one paragraph.
[[nodiscard]] std::string checkInstructions(const ruleset::Ruleset& rules);
[[nodiscard]] std::string sheetInstructions(const ruleset::Ruleset& rules);
[[nodiscard]] std::string clockInstructions(const ruleset::Clocks& clocks);

}  // namespace bombowa::engine
