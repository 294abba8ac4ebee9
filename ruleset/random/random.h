#pragma once

#include <cstdint>

namespace bombowa {

/// SplitMix64. The same seed gives the same numbers on every platform, which <random>'s distributions do not promise.
class Random {
 public:
  /// Starts from a seed, or continues from a saved state().
  explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  [[nodiscard]] std::uint64_t state() const { return state_; }
  bool operator==(const Random&) const = default;

  std::uint64_t next();
  /// Returns a uniformly random number from 0 to `count` - 1. `count` must be at least 1.
  std::uint32_t below(std::uint32_t count);
  /// Returns a random number from `low` to `high`, both included.
  int between(int low, int high);
  /// Returns a random number that is at least 0 and below 1.
  double fraction();

 private:
  std::uint64_t state_;
};

}  // namespace bombowa
