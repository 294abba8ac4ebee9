#pragma once

#include <algorithm>
#include <array>

#include "scoreboard/values/world.h"

namespace bombowa::scoreboard {

struct Coordinate {
  double value = 0;
  bool relative = false;
};

using Coordinates = std::array<Coordinate, 3>;

/// Relative coordinates count from `from`.
[[nodiscard]] inline Position resolved(const Coordinates& coordinates, const Position& from) {
  // The edge of Minecraft's world. It also keeps repeated relative moves finite.
  static constexpr double kFarthest = 30'000'000;
  const auto along = [](const Coordinate& coordinate, double origin) {
    return std::clamp(coordinate.value + (coordinate.relative ? origin : 0), -kFarthest, kFarthest);
  };
  return {.x = along(coordinates[0], from.x), .y = along(coordinates[1], from.y), .z = along(coordinates[2], from.z)};
}

}  // namespace bombowa::scoreboard
