#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "simulation/input.h"

namespace bombowa::game {

/// Turns key presses into one Input a tick. Keys are named by physical position, as KeyboardEvent.code names them.
class Keyboard {
 public:
  /// Whether the game uses this key.
  bool press(std::string_view code);
  void release(std::string_view code);
  void releaseAll();

  /// The next tick's input. A key that went down and up since the last tick still counts once.
  [[nodiscard]] Input take();

 private:
  // Rows of the binding table, oldest press first.
  std::vector<std::uint8_t> held_;
  std::vector<std::uint8_t> tapped_;
};

}  // namespace bombowa::game
