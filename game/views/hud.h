// What the page shows on and around the canvas.
#pragma once

#include <span>

#include "controls/keyboard.h"
#include "views/arena.h"

namespace bombowa::view {

using Point = game::Vec2;

/// Where the map lies on the canvas: its top left corner in pixels, and pixels to a map unit.
struct View {
  Spread<Point> corner;
  double scale = 1;
};

/// Something to sound or to word. Its point is in shares of the canvas.
struct Cue {
  Spread<Point> point;
  CamelCase<game::Happening> what{};
  std::size_t player = 0, action = 0;
};

struct HudPlayer {
  struct Keys {
    std::vector<std::string> move, throw_, actions;
  };
  struct Action {
    bool usable = false;
    double waiting = 0;
  };
  Spread<Vitality> vitality;
  std::string name;
  std::int32_t points = 0;
  /// The share of their speed that the wound penalty leaves them.
  double pace = 1;
  LiveView sheet;
  /// KeyboardEvent codes: up, left, down and right. Empty for a player who has only a gamepad.
  Keys keys;
  /// `waiting` is the share of the cooldown that is left.
  std::vector<Action> actions;
};

struct Hud {
  bool over = false;
  std::int32_t highscore = 0;
  bool duel = false;
  /// Places among `players`.
  std::vector<std::size_t> winners;
  std::vector<Clock> clocks;
  std::optional<LiveView> party;
  NonEmpty<HudPlayer> players;
};

[[nodiscard]] Hud hudOf(const game::Arena& arena, std::span<const game::KeyBinding> layout);

}  // namespace bombowa::view
