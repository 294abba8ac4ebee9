#pragma once

#include <cstdint>
#include <optional>

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// The dice of one check share this many re-throws.
inline constexpr int kMostRethrows = 100;

/// `dice-pool`: dice that reach a target are counted.
struct PoolPlan {
  /// A stance counts the dice strictly on one side of the target.
  enum class Stance : std::uint8_t { None, Below, Above };

  const ruleset::DicePool* rules = nullptr;
  const ruleset::Outcomes* outcomes = nullptr;
  int difficulty = 1;
  int count = 0;
  int target = 2;
  Stance stance = Stance::None;
  std::optional<int> explodeFrom{}, doubleFrom{};
  int rethrowUpTo = 0;  ///< 0: no die is thrown again.
  bool rethrowUntil = false;
  int boughtSuccesses = 0;

  bool operator==(const PoolPlan&) const = default;

  [[nodiscard]] int hitsOf(int face) const;
  [[nodiscard]] bool cancels(int face) const { return face <= rules->cancelUpTo.value_or(0); }
  [[nodiscard]] bool explodes(int face) const { return explodeFrom && face >= *explodeFrom; }
  [[nodiscard]] bool isRethrown(int face) const { return face <= rethrowUpTo; }
  /// Whether it counts towards a botch. `added` is a die that an explosion brought.
  [[nodiscard]] bool isLow(int face, bool added) const;
};

/// All that the verdict needs to know of a pool.
struct PoolTally {
  int lead = 0;  ///< Hits less cancelling dice.
  bool anyHit = true;
  int lowDice = 0;  ///< Matters only without a hit.
};

[[nodiscard]] Verdict judge(const PoolPlan& plan, PoolTally tally);
[[nodiscard]] Roll roll(const PoolPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
