#pragma once

#include <vector>

#include "scoreboard/run/call.h"
#include "scoreboard/syntax/selector.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

/// Replaces `out` with the entities that a selector, a player's name or a UUID stands for.
/// When the budget runs out, that is none.
void selectEntities(const Call& call, const Targets& targets, std::vector<Entity>& out);

}  // namespace bombowa::scoreboard
