#include "simulation/keyboard.h"

#include <algorithm>
#include <array>
#include <optional>

namespace bombowa::game {
namespace {

enum class Does : std::uint8_t { Move, Throw };

struct Binding {
  std::string_view code;
  Does does;
  Direction direction;
};

constexpr std::array kBindings{
    Binding{.code = "KeyW", .does = Does::Move, .direction = Direction::Up},
    Binding{.code = "KeyS", .does = Does::Move, .direction = Direction::Down},
    Binding{.code = "KeyA", .does = Does::Move, .direction = Direction::Left},
    Binding{.code = "KeyD", .does = Does::Move, .direction = Direction::Right},
    Binding{.code = "ArrowUp", .does = Does::Throw, .direction = Direction::Up},
    Binding{.code = "ArrowDown", .does = Does::Throw, .direction = Direction::Down},
    Binding{.code = "ArrowLeft", .does = Does::Throw, .direction = Direction::Left},
    Binding{.code = "ArrowRight", .does = Does::Throw, .direction = Direction::Right},
};

std::optional<std::uint8_t> rowOf(std::string_view code) {
  const auto row = std::ranges::find(kBindings, code, &Binding::code) - kBindings.begin();
  if (row == std::ssize(kBindings)) return std::nullopt;
  return static_cast<std::uint8_t>(row);
}

void makeNewest(std::vector<std::uint8_t>& rows, std::uint8_t row) {
  std::erase(rows, row);
  rows.push_back(row);
}

}  // namespace

bool Keyboard::press(std::string_view code) {
  const auto row = rowOf(code);
  // A key that is already held is only repeating.
  if (row && !std::ranges::contains(held_, *row)) {
    held_.push_back(*row);
    makeNewest(tapped_, *row);
  }
  return row.has_value();
}

void Keyboard::release(std::string_view code) {
  if (const auto row = rowOf(code)) std::erase(held_, *row);
}

void Keyboard::releaseAll() {
  held_.clear();
  tapped_.clear();
}

Input Keyboard::take() {
  std::vector<std::uint8_t> active = held_;
  for (const std::uint8_t row : tapped_) makeNewest(active, row);
  tapped_.clear();

  Input input;
  for (const std::uint8_t row : active) {
    const Binding& binding = kBindings.at(row);
    if (binding.does == Does::Move) {
      input.move = input.move + unitVector(binding.direction);
    } else {
      input.throwTowards = binding.direction;
    }
  }
  return input;
}

}  // namespace bombowa::game
