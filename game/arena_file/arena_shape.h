#pragma once

#include "format/shape.h"

namespace bombowa::game {

/// Describes the arena file's format, with the same Shape type that describes a ruleset's.
[[nodiscard]] const ruleset::format::Shape& arenaShape();

}  // namespace bombowa::game
