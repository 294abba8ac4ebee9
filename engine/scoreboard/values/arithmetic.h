#pragma once

#include <cstdint>
#include <limits>

// Scores are 32 bits wide and wrap. What could overflow is worked out in 64 bits, and then cut.
namespace bombowa::scoreboard {

inline constexpr std::int32_t kLowestScore = std::numeric_limits<std::int32_t>::min();
inline constexpr std::int32_t kHighestScore = std::numeric_limits<std::int32_t>::max();

[[nodiscard]] constexpr std::int32_t wrapped(std::int64_t value) { return static_cast<std::int32_t>(value); }
[[nodiscard]] constexpr std::int32_t wrappedSum(std::int64_t left, std::int64_t right) { return wrapped(left + right); }

/// Divides and rounds down. `divisor` must not be 0.
[[nodiscard]] constexpr std::int32_t floorQuotient(std::int32_t dividend, std::int32_t divisor) {
  if (divisor == -1) return wrapped(-std::int64_t{dividend});
  const bool roundedUp = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
  return (dividend / divisor) - (roundedUp ? 1 : 0);
}

/// The remainder of floorQuotient(). It is zero or has the divisor's sign.
[[nodiscard]] constexpr std::int32_t floorRemainder(std::int32_t dividend, std::int32_t divisor) {
  return wrapped(dividend - (std::int64_t{floorQuotient(dividend, divisor)} * divisor));
}

struct Range {
  std::int32_t min = kLowestScore, max = kHighestScore;

  [[nodiscard]] constexpr bool contains(std::int32_t value) const { return min <= value && value <= max; }
};

}  // namespace bombowa::scoreboard
