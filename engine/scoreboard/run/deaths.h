#pragma once

#include "scoreboard/run/state.h"
#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

/// Raises the kill criteria of killer and victim. countDeath() is separate, since not every death has a killer.
void countKill(State& state, const Entity& killer, const Entity& victim);
void countDeath(State& state, const Entity& victim);
/// Sends a player's death message to those whom the victim's team allows. Returns how many players it checked.
std::size_t announceDeath(State& state, const World& world, const Entity& victim, const Entity* killer = nullptr);

}  // namespace bombowa::scoreboard
