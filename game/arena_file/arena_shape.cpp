#include "arena_file/arena_shape.h"

#include <utility>

#include "arena_file/arena_file.h"
#include "arena_file/arena_keys.h"
#include "format/format.h"

namespace bombowa::game {

static_assert(keys::kHookKeys.size() == std::to_underlying(Occasion::Action));

const ruleset::format::Shape& arenaShape() { return keys::kArenaFile; }

std::string_view nameOf(Occasion occasion) {
  if (occasion < Occasion::Action) return keys::kHookKeys.at(std::to_underlying(occasion)).name;
  return occasion == Occasion::Action ? "action" : "teams";
}

}  // namespace bombowa::game
