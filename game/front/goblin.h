#pragma once

#include "front/sprites.h"
#include "simulation/simulation.h"

namespace bombowa::game {

void drawGoblin(Sprites& sprites, const Goblin& goblin, const Simulation& simulation, double opacity,
                const Moment& now);

/// A defeated goblin, limbs flung out, around the pose's origin.
void drawTumblingGoblin(Sprites& sprites, const Pose& centre);

}  // namespace bombowa::game
