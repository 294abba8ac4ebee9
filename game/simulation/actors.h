#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "simulation/geometry.h"

namespace bombowa::game {

/// Counts from 1 and is never reused, not even by a later round.
using GoblinId = std::uint32_t;

/// A centre, and where it was one tick ago so that drawing can interpolate.
struct Place {
  Vec2 now;
  Vec2 before;

  [[nodiscard]] static constexpr Place at(Vec2 centre) { return {.now = centre, .before = centre}; }
  [[nodiscard]] constexpr Vec2 lastStep() const { return now - before; }
};

struct Boomerang {
  Place place;
  Vec2 heading;  // of the outward leg
  double rangeLeft = 0;
  bool returning = false;
};

/// Lives are not here: they are on the character sheet.
struct Player {
  Place place;
  std::optional<Boomerang> boomerang{};  // empty while in hand
  int invulnerableTicks = 0;
  bool down = false;
};

struct Goblin {
  GoblinId id = 0;
  Place place;
  int lives = 0;
  int invulnerableTicks = 0;
  std::uint8_t struckBy = 0;  // a bit for each player whose current throw has hit it
  bool summoned = false;      // an extra, which is not replaced
};

enum class Happening : std::uint8_t { Thrown, Caught, GoblinAppeared, GoblinHit, GoblinDefeated, PlayerHit };

/// Something that a tick did. A defeat comes right after the hit that caused it.
struct Event {
  Happening what{};
  Vec2 where;
  std::size_t player = 0;  // unused by GoblinAppeared
  GoblinId goblin = 0;     // unused by Thrown and Caught
};

}  // namespace bombowa::game
