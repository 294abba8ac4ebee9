#pragma once

#include <cstddef>

#include "playfield/fighters.h"
#include "playfield/playfield.h"

// Turns the arena file's dials, read from the sheets as they are now, into the simulation's numbers. What the file
// leaves out comes from `base`.
namespace bombowa::game {

/// The enemies' dials read the first player's sheet.
[[nodiscard]] Tuning enemyTuning(const Playfield& field, Tuning base);
[[nodiscard]] PlayerTuning playerTuning(const Playfield& field, std::size_t player, double pace, const Tuning& base);
/// The share of their speed that the wound penalty leaves a player.
[[nodiscard]] double paceOf(const Playfield& field, std::size_t player, const Health& health);
/// All but `health`.
[[nodiscard]] scoreboard::Vitals vitalsOf(const Playfield& field, std::size_t player);

/// To the nearest tick.
[[nodiscard]] int ticksIn(double seconds);

}  // namespace bombowa::game
