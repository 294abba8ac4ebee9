#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "front/canvas.h"
#include "front/scene.h"
#include "link/arena.h"
#include "simulation/fixed_step.h"
#include "simulation/keyboard.h"

namespace bombowa::game {

/// An arena that is played from the keyboard and drawn on the canvas. The page says when frames happen.
class Screen {
 public:
  explicit Screen(std::shared_ptr<Arena> arena) : arena_(std::move(arena)) {}

  /// Forgets the last round's keys and animations.
  void beginRound();
  /// Plays the ticks that fall in a frame of this length. False once the round is over and its ending has played out.
  bool advance(double seconds);
  void draw();
  /// Where an entity's name tag goes, as shares of the canvas.
  [[nodiscard]] std::optional<Vec2> overHead(scoreboard::EntityId id) const;

  [[nodiscard]] const Arena& arena() const { return *arena_; }
  [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
  [[nodiscard]] Canvas& canvas() { return canvas_; }

 private:
  std::shared_ptr<Arena> arena_;
  Keyboard keyboard_;
  FixedStep clock_;
  Scene scene_;
  Canvas canvas_;
};

}  // namespace bombowa::game
