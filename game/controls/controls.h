#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "controls/gamepad.h"
#include "controls/keyboard.h"

namespace bombowa::game {

/// How many can play at one screen.
inline constexpr std::size_t kLocalPlayers = 2;
/// A throw pressed up to this many ticks before the catch is buffered, and happens at the catch.
inline constexpr int kThrowBufferTicks = 15;

/// The keyboard and the gamepads together. They only choose inputs, so a replay needs nothing of them.
class Controls {
 public:
  explicit Controls(std::vector<KeyBinding> layout = keyLayout(false)) : keyboard_(std::move(layout)) {}

  [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
  [[nodiscard]] Gamepad& gamepad(std::size_t player) { return hands_.at(player).gamepad; }
  void releaseAll();

  /// Returns the player's input for the next tick. `armed` says whether they hold the boomerang.
  [[nodiscard]] Input take(std::size_t player, bool armed);

 private:
  struct Hand {
    Gamepad gamepad;
    std::optional<Direction> lastThrow;  // as asked for in the last tick
    Direction earlyThrow{};
    int earlyTicksLeft = 0;
  };

  Keyboard keyboard_;
  std::array<Hand, kLocalPlayers> hands_;
};

}  // namespace bombowa::game
