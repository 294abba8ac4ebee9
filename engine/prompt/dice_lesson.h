#pragma once

#include <string>

#include "model/ruleset.h"

namespace bombowa::engine {

/// What these dice mean, and each optional attribute that they offer, with its limits.
[[nodiscard]] std::string diceLesson(const ruleset::Resolution& resolution, const ruleset::Sheet& sheet);

}  // namespace bombowa::engine
