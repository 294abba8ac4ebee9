#pragma once

namespace bombowa::game {

/// Turns frames of any length into whole ticks, so that the game has one speed at every refresh rate.
class FixedStep {
 public:
  /// A longer frame counts as this long: after a stall the game slows down instead of playing on unseen.
  static constexpr double kLongestFrameSeconds = 0.25;

  /// How many ticks fall due in a frame of this length.
  [[nodiscard]] int advance(double seconds);

  /// How far the present is between the last tick and the next, from 0 to 1.
  [[nodiscard]] double blend() const { return ticksOwed_; }

 private:
  double ticksOwed_ = 0;
};

}  // namespace bombowa::game
