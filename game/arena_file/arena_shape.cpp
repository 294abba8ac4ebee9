#include "arena_file/arena_shape.h"

#include "arena_file/arena_keys.h"

namespace bombowa::game {

const ruleset::format::Shape& arenaShape() { return keys::kArenaFile; }

}  // namespace bombowa::game
