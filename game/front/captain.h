#pragma once

#include "front/sprites.h"
#include "simulation/actors.h"
#include "simulation/tuning.h"

namespace bombowa::game {

/// Animates one player. It remembers what the rules do not care about, such as which way he faces.
class Captain {
 public:
  /// Follows the player through one tick.
  void watch(const Player& player);

  /// `blend` is how far the frame is between the last two ticks, and `seconds` how long the round has run.
  void draw(Sprites& sprites, const Player& player, double blend, double seconds) const;
  static void drawBoomerang(Sprites& sprites, const Boomerang& boomerang, double blend, double seconds);

 private:
  void face(Vec2 direction);
  void drawStanding(Sprites& sprites, const Player& player, const Pose& feet, double stride, double seconds) const;
  void drawThrowingArm(Sprites& sprites, const Player& player, const Pose& chest, double swing) const;
  void drawFallen(Sprites& sprites, const Pose& feet, double seconds) const;

  double side_ = 1;  // -1 when facing left
  bool facesAway_ = false;
  bool wasArmed_ = true;
  double stride_ = 0;    // radians into the walk cycle
  double pace_ = 0;      // 0 standing to 1 running, eased
  double throwing_ = 0;  // 1 at the throw, then fading
  double wincing_ = 0;   // likewise, from a hit
  int ticksDown_ = 0;
};

}  // namespace bombowa::game
