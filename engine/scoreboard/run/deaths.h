#pragma once

#include "scoreboard/run/state.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

/// The killer's credit and the victim's blame. The death itself is apart, since not every death has a killer.
void countKill(State& state, const Entity& killer, const Entity& victim);
void countDeath(State& state, const Entity& victim);
/// Tells those whom the victim's team allows of a player's death. Returns how many players it had to consider.
std::size_t announceDeath(State& state, const World& world, const Entity& victim, const Entity* killer = nullptr);

}  // namespace bombowa::scoreboard
