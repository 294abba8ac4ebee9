#pragma once

#include <cstddef>

#include "simulation/geometry.h"

namespace bombowa::game {

inline constexpr int kTicksPerSecond = 60;
inline constexpr std::size_t kMaxPlayers = 8;
inline constexpr std::size_t kMaxGoblins = 10'000;

/// Every number that shapes play. The defaults are the classic game. Lengths are in map units.
struct Tuning {
  Vec2 map{.x = 880, .y = 520};

  double playerSize = 40;
  double playerSpeed = 240;  // units a second
  int playerInvulnerableTicks = 90;

  double boomerangSize = 32;
  double boomerangRange = 300;        // from where it was thrown
  double boomerangSpeed = 600;        // units a second, outward
  double boomerangReturnSpeed = 660;  // units a second; above playerSpeed, or it could be outrun

  double goblinSize = 36;
  double goblinSpeed = 66;    // units a second
  double goblinSpacing = 56;  // centres closer than this push apart; over the hitbox's diagonal
  int goblinLives = 2;
  int goblinInvulnerableTicks = 90;

  int startingGoblins = 2;
  int defeatsPerExtraGoblin = 5;
  double spawnClearance = 300;  // least distance from a player at which a goblin appears
};

}  // namespace bombowa::game
