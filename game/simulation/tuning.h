#pragma once

#include <algorithm>
#include <cstddef>

#include "scoreboard/values/world.h"
#include "simulation/geometry.h"

namespace bombowa::game {

inline constexpr int kTicksPerSecond = 60;
inline constexpr std::size_t kMaxPlayers = 8;
inline constexpr std::size_t kMaxGoblins = scoreboard::kMaxCreatures;
inline constexpr int kDashTicks = 10;

[[nodiscard]] constexpr double perTick(double perSecond) { return perSecond / kTicksPerSecond; }

/// The numbers that may differ from player to player.
struct PlayerTuning {
  double speed = 240;  // units a second
  int invulnerableTicks = 90;
  double range = 300;       // of the boomerang, from where it was thrown
  double throwSpeed = 600;  // units a second, outward
  int damage = 1;           // goblin lives that a hit takes

  /// Always above the player's own speed, or the boomerang could be outrun.
  [[nodiscard]] constexpr double returnSpeed() const { return std::max(throwSpeed, speed + 120) + 60; }
};

/// Every number that shapes play. The defaults are the classic game. Lengths are in map units.
struct Tuning {
  Vec2 map{.x = 880, .y = 520};

  double playerSize = 40;
  double boomerangSize = 32;
  PlayerTuning player{};  // what each begins a round with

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
