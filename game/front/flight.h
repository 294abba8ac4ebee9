#pragma once

#include <optional>
#include <vector>

#include "front/outfit.h"
#include "front/sprites.h"

namespace bombowa::game {

/// One player's boomerang in the air, and the trail behind it.
class Flight {
 public:
  explicit Flight(const Outfit& outfit) : outfit_(&outfit) {}

  /// Extends the trail by one tick.
  void watch(const std::optional<Boomerang>& boomerang);
  void draw(Sprites& sprites, const std::optional<Boomerang>& boomerang, const Moment& now) const;

 private:
  const Outfit* outfit_;
  std::vector<Vec2> path_;  // a point a tick, newest first
};

}  // namespace bombowa::game
