#pragma once

#include <cstddef>

#include "playfield/fighters.h"
#include "playfield/playfield.h"

// Turns the arena file's dials (numbers that can follow a sheet or a score) into the simulation's tuning. What the file
// leaves out comes from `base`.
namespace bombowa::game {

/// The enemies' dials read the first player's sheet.
[[nodiscard]] Tuning enemyTuning(const Playfield& field, Tuning base);
[[nodiscard]] PlayerTuning playerTuning(const Playfield& field, std::size_t player, double pace, const Tuning& base);
/// The share of their speed that the wound penalty leaves a player.
[[nodiscard]] double paceOf(const Playfield& field, std::size_t player, const Health& health);
/// The player's values for the scoreboard's read-only criteria, except `health`.
[[nodiscard]] scoreboard::Vitals vitalsOf(const Playfield& field, std::size_t player);

/// Converts seconds to the nearest whole number of ticks.
[[nodiscard]] int ticksIn(double seconds);

}  // namespace bombowa::game
