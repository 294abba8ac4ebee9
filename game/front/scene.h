#pragma once

#include <span>
#include <vector>

#include "front/captain.h"
#include "front/effects.h"
#include "front/sprites.h"
#include "simulation/simulation.h"

namespace bombowa::game {

/// Turns a simulation into sprites. It only watches: nothing here changes how a round goes.
class Scene {
 public:
  /// Follows one tick. Keep calling it for a while after the round is over, so that the ending plays out.
  void watch(const Simulation& simulation, std::span<const Event> events);
  /// Whether the round is over and its ending has played out.
  [[nodiscard]] bool finished() const;

  /// `blend` is how far the frame is between the last two ticks.
  const Sprites& compose(const Simulation& simulation, double blend);

 private:
  [[nodiscard]] double secondsAt(double blend) const;

  std::vector<Captain> captains_{kMaxPlayers};
  Effects effects_;
  int ticks_ = 0;
  int ticksOver_ = 0;
  // Kept between frames for their memory.
  std::vector<const Goblin*> goblinsByDepth_;
  Sprites sprites_;
};

}  // namespace bombowa::game
