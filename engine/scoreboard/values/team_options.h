#pragma once

#include <cstdint>
#include <optional>

#include "scoreboard/values/rich_text.h"

namespace bombowa::scoreboard {

enum class Visibility : std::uint8_t { Always, Never, HideForOtherTeams, HideForOwnTeam };
enum class Collision : std::uint8_t { Always, Never, PushOtherTeams, PushOwnTeam };

struct TeamOptions {
  std::optional<Color> color;
  bool friendlyFire = true;
  bool seeFriendlyInvisibles = true;
  Visibility nametagVisibility = Visibility::Always;
  Visibility deathMessageVisibility = Visibility::Always;
  Collision collisionRule = Collision::Always;
  RichText displayName;
  RichText prefix;
  RichText suffix;
};

[[nodiscard]] constexpr bool shownTo(Visibility visibility, bool teamMate) {
  return visibility == Visibility::Always ||
         visibility == (teamMate ? Visibility::HideForOtherTeams : Visibility::HideForOwnTeam);
}

}  // namespace bombowa::scoreboard
