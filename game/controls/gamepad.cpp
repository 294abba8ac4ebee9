#include "controls/gamepad.h"

#include <array>
#include <cmath>
#include <cstddef>

namespace bombowa::game {
namespace {

// By Direction: up, down, left, right.
constexpr std::array kFaceButtons{3U, 0U, 2U, 1U};
constexpr std::array kCrossButtons{12U, 13U, 14U, 15U};
// Right bumper, left bumper, right trigger, left trigger.
constexpr std::array kActionButtons{5U, 4U, 7U, 6U};
constexpr unsigned kLeftStickButton = 10;

constexpr double kDeadZone = 0.2;
// Few sticks reach 1 on a diagonal.
constexpr double kFullTilt = 0.9;
constexpr double kThrowingTilt = 0.6;

constexpr std::uint32_t buttonBit(unsigned button) { return std::uint32_t{1} << button; }

Vec2 moveOf(Vec2 stick) {
  const double tilt = length(stick);
  return tilt > kDeadZone ? limited(stick * ((tilt - kDeadZone) / (kFullTilt - kDeadZone) / tilt), 1) : Vec2{};
}

std::optional<Direction> throwOf(Vec2 stick) {
  if (length(stick) < kThrowingTilt) return std::nullopt;
  if (std::abs(stick.x) > std::abs(stick.y)) return stick.x < 0 ? Direction::Left : Direction::Right;
  return stick.y < 0 ? Direction::Up : Direction::Down;
}

}  // namespace

void Gamepad::report(const PadState& state) {
  tapped_ |= state.buttons & ~state_.buttons;
  state_ = state;
}

Input Gamepad::take() {
  const auto down = [&](unsigned button) { return ((state_.buttons | tapped_) & buttonBit(button)) != 0; };
  Input input{
      .move = moveOf(state_.leftStick), .throwTowards = throwOf(state_.rightStick), .sneak = down(kLeftStickButton)};
  for (std::size_t way = 0; way < kFaceButtons.size(); ++way) {
    if (down(kCrossButtons.at(way))) input.move = input.move + unitVector(static_cast<Direction>(way));
    if (down(kFaceButtons.at(way))) input.throwTowards = static_cast<Direction>(way);
  }
  for (std::size_t action = 0; action < kActionButtons.size(); ++action) {
    if ((tapped_ & buttonBit(kActionButtons.at(action))) != 0) input.action = action;
  }
  tapped_ = 0;
  return input;
}

}  // namespace bombowa::game
