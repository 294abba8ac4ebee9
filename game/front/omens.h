#pragma once

#include <span>
#include <vector>

#include "front/sprites.h"

namespace bombowa::game {

/// Fades in and out the marks where goblins will appear.
class Omens {
 public:
  void watch(std::span<const Vec2> due);
  void draw(Sprites& sprites, const Moment& now) const;

 private:
  struct Omen {
    Vec2 where;
    double strength = 0;
    bool due = false;
  };
  std::vector<Omen> shown_;
};

}  // namespace bombowa::game
