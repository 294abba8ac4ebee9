#pragma once

#include <string>

#include "model/ruleset.h"

namespace bombowa::engine {

/// Explains the ruleset's dice to the Game Master, with each optional attribute that they accept and its limits.
[[nodiscard]] std::string diceLesson(const ruleset::Resolution& resolution, const ruleset::Sheet& sheet);

}  // namespace bombowa::engine
