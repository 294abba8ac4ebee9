#include "controls/keyboard.h"

#include <algorithm>
#include <array>
#include <optional>

namespace bombowa::game {
namespace {

using Cluster = std::array<std::string_view, 4>;

constexpr std::array kClusterDirections{Direction::Up, Direction::Left, Direction::Down, Direction::Right};
constexpr Cluster kWasd{"KeyW", "KeyA", "KeyS", "KeyD"};
constexpr Cluster kTfgh{"KeyT", "KeyF", "KeyG", "KeyH"};
constexpr Cluster kIjkl{"KeyI", "KeyJ", "KeyK", "KeyL"};
constexpr Cluster kArrows{"ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"};
constexpr Cluster kSecondPlayerActions{"Period", "Comma", "Slash", "Semicolon"};
// The page uses these keys to show the player list, pause and resume.
constexpr std::array<std::string_view, 3> kPageKeys{"Tab", "Escape", "Enter"};

void bindCluster(std::vector<KeyBinding>& layout, const Cluster& keys, std::size_t player, Control control) {
  for (std::size_t at = 0; at < keys.size(); ++at) {
    layout.push_back({.code = std::string(keys.at(at)),
                      .player = player,
                      .control = control,
                      .direction = kClusterDirections.at(at)});
  }
}

std::optional<std::size_t> rowOf(const std::vector<KeyBinding>& layout, std::string_view code) {
  const auto row = std::ranges::find(layout, code, &KeyBinding::code);
  if (row == layout.end()) return std::nullopt;
  return static_cast<std::size_t>(row - layout.begin());
}

void makeNewest(std::vector<std::size_t>& rows, std::size_t row) {
  std::erase(rows, row);
  rows.push_back(row);
}

}  // namespace

std::vector<KeyBinding> keyLayout(bool shared, std::span<const std::string_view> actionKeys) {
  std::vector<KeyBinding> layout;
  bindCluster(layout, kWasd, 0, Control::Move);
  bindCluster(layout, shared ? kTfgh : kArrows, 0, Control::Throw);
  layout.push_back({.code = "ShiftLeft", .control = Control::Sneak});
  layout.push_back({.code = "ShiftRight", .player = shared ? 1U : 0U, .control = Control::Sneak});
  if (shared) {
    bindCluster(layout, kIjkl, 1, Control::Move);
    bindCluster(layout, kArrows, 1, Control::Throw);
    for (std::size_t action = 0; action < std::min(actionKeys.size(), kSecondPlayerActions.size()); ++action) {
      layout.push_back({.code = std::string(kSecondPlayerActions.at(action)),
                        .player = 1,
                        .control = Control::Act,
                        .action = action});
    }
  }
  for (std::size_t action = 0; action < actionKeys.size(); ++action) {
    std::string code(actionKeys[action]);
    for (int digit = 1; rowOf(layout, code); ++digit) {
      std::string spare = "Digit" + std::to_string(digit);
      if (!std::ranges::contains(actionKeys, spare)) code = std::move(spare);
    }
    layout.push_back({.code = std::move(code), .control = Control::Act, .action = action});
  }
  return layout;
}

bool isReservedKey(std::string_view code) {
  return std::ranges::contains(kPageKeys, code) || rowOf(keyLayout(false), code);
}

bool isSharedKeyboardKey(std::string_view code) {
  return !isReservedKey(code) && (std::ranges::contains(kSecondPlayerActions, code) || rowOf(keyLayout(true), code));
}

bool Keyboard::press(std::string_view code) {
  const auto row = rowOf(layout_, code);
  // A key that is already held is only repeating.
  if (row && !std::ranges::contains(held_, *row)) {
    held_.push_back(*row);
    makeNewest(tapped_, *row);
  }
  return row.has_value();
}

void Keyboard::release(std::string_view code) {
  if (const auto row = rowOf(layout_, code)) std::erase(held_, *row);
}

void Keyboard::releaseAll() {
  held_.clear();
  tapped_.clear();
}

Input Keyboard::take(std::size_t player) {
  std::vector<std::size_t> active = held_;
  for (const std::size_t row : tapped_) makeNewest(active, row);

  Input input;
  for (const std::size_t row : active) {
    const KeyBinding& binding = layout_[row];
    if (binding.player != player) continue;
    // A tick holds one action, so a second waits for the next.
    if (binding.control == Control::Act && input.action) continue;
    const bool fresh = std::erase(tapped_, row) > 0;
    switch (binding.control) {
      case Control::Move: input.move = input.move + unitVector(binding.direction); break;
      case Control::Throw: input.throwTowards = binding.direction; break;
      case Control::Act: input.action = fresh ? std::optional(binding.action) : std::nullopt; break;
      case Control::Sneak: input.sneak = true; break;
    }
  }
  return input;
}

}  // namespace bombowa::game
