#pragma once

#include "front/sprites.h"
#include "simulation/simulation.h"

namespace bombowa::game {

/// `blend` is how far the frame is between the last two ticks, and `seconds` how long the round has run.
void drawGoblin(Sprites& sprites, const Goblin& goblin, const Simulation& simulation, double blend, double seconds);

/// A defeated goblin, limbs flung out, around the pose's origin.
void drawTumblingGoblin(Sprites& sprites, const Pose& centre);

}  // namespace bombowa::game
