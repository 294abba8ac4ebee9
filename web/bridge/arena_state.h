#pragma once

#include "json/writer.h"
#include "link/arena.h"

namespace bombowa::bridge {

/// ArenaState in api/arena.ts.
void writeArenaState(json::Writer& out, const game::Arena& arena);

/// ArenaAction[].
void writeActions(json::Writer& out, const game::Arena& arena);
/// ArenaLog.
void writeLog(json::Writer& out, const game::CommandLog::Drained& log);

/// The members `lives` and `health` of one player.
void writeLivesAndHealth(json::Writer& out, double lives, const game::Health& health);

}  // namespace bombowa::bridge
