#pragma once

#include <algorithm>
#include <cmath>

namespace bombowa::game {

/// A point or an offset in map units; y points down. Only + - * / and sqrt are used on it: IEEE 754 fixes their
/// results to the bit, so a replay ends alike on every machine.
struct Vec2 {
  double x = 0;
  double y = 0;
  bool operator==(const Vec2&) const = default;
};

[[nodiscard]] constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
[[nodiscard]] constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
[[nodiscard]] constexpr Vec2 operator*(Vec2 v, double factor) { return {.x = v.x * factor, .y = v.y * factor}; }

[[nodiscard]] constexpr double lengthSquared(Vec2 v) { return (v.x * v.x) + (v.y * v.y); }
[[nodiscard]] inline double length(Vec2 v) { return std::sqrt(lengthSquared(v)); }

/// Shortens `v` to at most `limit`, keeping its direction.
[[nodiscard]] inline Vec2 limited(Vec2 v, double limit) {
  const double actual = length(v);
  return actual > limit ? v * (limit / actual) : v;
}

[[nodiscard]] constexpr Vec2 between(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

/// A hitbox.
struct Square {
  Vec2 centre;
  double size = 0;
};

[[nodiscard]] inline bool touches(Square a, Square b) {
  const double reach = (a.size + b.size) / 2;
  return std::abs(a.centre.x - b.centre.x) <= reach && std::abs(a.centre.y - b.centre.y) <= reach;
}

/// The nearest centre at which the whole square is on a map of this extent.
[[nodiscard]] constexpr Vec2 keptInside(Square square, Vec2 map) {
  const double half = square.size / 2;
  return {.x = std::clamp(square.centre.x, half, map.x - half), .y = std::clamp(square.centre.y, half, map.y - half)};
}

}  // namespace bombowa::game
