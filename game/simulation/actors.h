#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "simulation/allegiance.h"
#include "simulation/geometry.h"
#include "simulation/tuning.h"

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

/// A player in the simulation. Their lives are on the character sheet, not here.
struct Player {
  Place place;
  std::optional<Boomerang> boomerang{};  // empty while in hand
  int invulnerableTicks = 0;
  bool down = false;
  PlayerTuning tuning{};
  Allegiance allegiance{};
  Vec2 facing{.x = 1, .y = 0};  // the last way it walked, one unit long
  double dashStride = 0;
  int dashTicks = 0;   // nothing touches a player who dashes
  int guardTicks = 0;  // while it lasts, the next hit is shrugged off
  bool sneaking = false;
  bool unseen = false;  // goblins do not chase it

  [[nodiscard]] bool canBeHit() const { return !down && invulnerableTicks == 0 && dashTicks == 0; }
};

struct Goblin {
  GoblinId id = 0;
  Place place;
  int lives = 0;
  int fullLives = 0;
  int invulnerableTicks = 0;
  std::uint8_t struckBy = 0;  // a bit for each player whose current throw has hit it
  bool summoned = false;      // an extra, which is not replaced
  Allegiance allegiance{};
};

enum class Happening : std::uint8_t {
  Thrown,
  Caught,
  GoblinAppeared,
  GoblinHit,
  GoblinDefeated,
  PlayerHit,
  // The rest follow from the sheet or the arena file, so only an Arena reports them.
  Shrugged,  // in place of a PlayerHit that did no harm
  PlayerDown,
  Healed,
  Revived,
  Acted,
  ActionFailed,   // paid for, but its check failed
  ActionRefused,  // not ready, or not paid for
  Dashed,
  Guarded,
  Burst,
  Froze,
  ClockFilled,
};

/// Something that a tick did. A defeat comes right after the hit that caused it.
struct Event {
  Happening what{};
  Vec2 where;
  std::size_t player = 0;
  GoblinId goblin = 0;                 // 0 when none took part
  std::optional<std::size_t> rival{};  // the player whose boomerang hit this one
  std::size_t action = 0;
  int livesTaken = 0;  // by a GoblinHit
  double radius = 0;   // of a Burst
};

}  // namespace bombowa::game
