#pragma once

#include "format/shape.h"

namespace bombowa::game {

/// The description of a whole arena file, in the vocabulary of the ruleset's.
[[nodiscard]] const ruleset::format::Shape& arenaShape();

}  // namespace bombowa::game
