#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "simulation/input.h"

namespace bombowa::game {

enum class Control : std::uint8_t { Move, Throw, Act, Sneak };

struct KeyBinding {
  std::string code;
  std::size_t player = 0;
  Control control{};
  Direction direction{};   // of a move or a throw
  std::size_t action = 0;  // of an act
};

/// Each player's keys: up, left, down and right of moving and then of throwing, then actions in their order.
/// `actionKeys` are those that the first player asks for. One that is taken is replaced by a digit.
[[nodiscard]] std::vector<KeyBinding> keyLayout(bool shared, std::span<const std::string_view> actionKeys = {});

/// Whether the game itself uses this key, so that no action may take it.
[[nodiscard]] bool isReservedKey(std::string_view code);
/// Whether the game also uses this key while two players share the keyboard.
[[nodiscard]] bool isSharedKeyboardKey(std::string_view code);

/// Turns key presses into one Input a tick. Keys are named by physical position, as KeyboardEvent.code names them.
class Keyboard {
 public:
  explicit Keyboard(std::vector<KeyBinding> layout = keyLayout(false)) : layout_(std::move(layout)) {}

  /// Records a key press, and returns whether the game uses this key.
  bool press(std::string_view code);
  void release(std::string_view code);
  void releaseAll();

  /// The next tick's input. A key that went down and up since the last tick still counts once, and an action's key
  /// counts only once however long it is held.
  [[nodiscard]] Input take(std::size_t player = 0);

 private:
  std::vector<KeyBinding> layout_;
  // Rows of the layout, oldest press first.
  std::vector<std::size_t> held_;
  std::vector<std::size_t> tapped_;
};

}  // namespace bombowa::game
