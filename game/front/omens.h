#pragma once

#include <cstddef>
#include <vector>

#include "front/sprites.h"
#include "simulation/simulation.h"

namespace bombowa::game {

/// Marks where goblins will appear, for as long as one more hit could bring them, or a wave is about to.
class Omens {
 public:
  void watch(const Simulation& simulation, std::ptrdiff_t summonsImpending);
  void draw(Sprites& sprites, const Moment& now) const;

 private:
  struct Omen {
    Vec2 where;
    double strength = 0;
  };
  std::vector<Omen> shown_;
};

}  // namespace bombowa::game
