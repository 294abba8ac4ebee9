#pragma once

#include <cstdint>

#include "simulation/input.h"

namespace bombowa::game {

/// A standard gamepad, as the browser reports it.
struct PadState {
  Vec2 leftStick, rightStick;
  std::uint32_t buttons = 0;  // bit n is button n
};

/// Turns a gamepad's states into one Input a tick.
class Gamepad {
 public:
  void report(const PadState& state);
  /// A button that went down and up since the last tick still counts once, and an action's counts only once.
  [[nodiscard]] Input take();

 private:
  PadState state_;
  std::uint32_t tapped_ = 0;
};

}  // namespace bombowa::game
