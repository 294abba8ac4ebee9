#pragma once

#include "json/writer.h"
#include "link/arena.h"

namespace bombowa::bridge {

/// ArenaState in api/arena.ts.
void writeArenaState(json::Writer& out, const game::Arena& arena);

/// The members `lives` and `health` of one player.
void writeLivesAndHealth(json::Writer& out, double lives, const game::Health& health);

}  // namespace bombowa::bridge
