#pragma once

#include <cstdint>

#include "scoreboard/values/team_options.h"

namespace bombowa::game {

using scoreboard::Collision;

/// What the simulation needs to know of someone's team.
struct Allegiance {
  std::uint16_t team = 0;  // 0 for none; those without a team are one side
  bool friendlyFire = false;
  Collision collision = Collision::Always;
};

[[nodiscard]] constexpr bool canHurt(Allegiance thrower, Allegiance target) {
  return thrower.team != target.team || thrower.friendlyFire;
}

/// Whether two bodies push each other. Both teams' collision rules must allow it.
[[nodiscard]] constexpr bool collide(Allegiance one, Allegiance other) {
  const Collision fitting =
      one.team != 0 && one.team == other.team ? Collision::PushOwnTeam : Collision::PushOtherTeams;
  const auto allows = [fitting](Collision rule) { return rule == Collision::Always || rule == fitting; };
  return allows(one.collision) && allows(other.collision);
}

}  // namespace bombowa::game
