#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "controls/controls.h"
#include "front/canvas.h"
#include "front/scene.h"
#include "round/arena.h"
#include "simulation/fixed_step.h"

namespace bombowa::game {

/// The keys for this arena's round, with the second player on the keyboard or not.
[[nodiscard]] std::vector<KeyBinding> keyLayoutFor(const Arena& arena, bool sharedKeyboard);

/// An arena that is played from keyboard and gamepads, and drawn on the canvas. The page says when frames happen.
class Screen {
 public:
  explicit Screen(std::shared_ptr<Arena> arena) : arena_(std::move(arena)) {}

  /// Forgets the last round's keys and animations.
  void beginRound(bool sharedKeyboard);
  /// Plays the ticks that fall in a frame of this length. False once the round is over and its ending has played out.
  bool advance(double seconds);
  /// What happened in the last frame, for the page to sound and to word: of each kind, the first for each player.
  [[nodiscard]] const std::vector<Event>& cues() const { return cues_; }
  void draw(bool calm);
  /// Where an entity's name tag goes, as shares of the canvas.
  [[nodiscard]] std::optional<Vec2> overHead(scoreboard::EntityId id) const;
  /// A point of the map, as shares of the canvas.
  [[nodiscard]] Vec2 onCanvas(Vec2 point) const;

  [[nodiscard]] const Arena& arena() const { return *arena_; }
  [[nodiscard]] Controls& controls() { return controls_; }
  [[nodiscard]] Canvas& canvas() { return canvas_; }

 private:
  void playTick();
  /// A command brings them, so the arena has no event for them.
  void addSummoned(std::vector<Event>& events);

  std::shared_ptr<Arena> arena_;
  Controls controls_;
  FixedStep clock_;
  Scene scene_;
  Canvas canvas_;
  std::vector<Event> cues_;
  GoblinId lastSummoned_ = 0;
};

}  // namespace bombowa::game
