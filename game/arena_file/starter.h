#pragma once

#include <string>

#include "model/ruleset.h"

namespace bombowa::game {

/// A small arena file to begin with, which uses the ruleset's first ability and, where it has one to spare, a pool.
[[nodiscard]] std::string starterArena(const ruleset::Ruleset& rules);

}  // namespace bombowa::game
