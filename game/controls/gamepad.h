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
  /// Returns the next tick's input. A button that was tapped since the last tick counts once. An action's button counts
  /// only once however long it is held.
  [[nodiscard]] Input take();

 private:
  PadState state_;
  std::uint32_t tapped_ = 0;
};

}  // namespace bombowa::game
