#pragma once

#include <cstdint>

namespace bombowa {

/// SplitMix64. The same seed gives the same numbers on every platform, which <random>'s distributions do not promise.
class Random {
 public:
  /// A seed, or a `state()` to go on from.
  explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  [[nodiscard]] std::uint64_t state() const { return state_; }
  bool operator==(const Random&) const = default;

  std::uint64_t next();
  /// Each of 0 to `count` - 1 with the same chance. `count` is at least 1.
  std::uint32_t below(std::uint32_t count);
  /// From `low` to `high`, both included.
  int between(int low, int high);
  /// From 0 up to, and without, 1.
  double fraction();

 private:
  std::uint64_t state_;
};

}  // namespace bombowa
