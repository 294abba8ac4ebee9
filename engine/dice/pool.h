#pragma once

#include <cstdint>
#include <optional>

#include "dice/roll.h"
#include "model/resolution.h"

namespace bombowa::engine {

/// The dice of one check share this many re-throws.
inline constexpr int kMostRethrows = 100;

/// A `dice-pool` check, ready to roll. The dice that reach a target are counted as hits.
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
  int rethrowUpTo = 0;  ///< The highest face that is thrown again, or 0 for none.
  bool rethrowUntil = false;
  int boughtSuccesses = 0;

  bool operator==(const PoolPlan&) const = default;

  [[nodiscard]] int hitsOf(int face) const;
  [[nodiscard]] bool cancels(int face) const { return face <= rules->cancelUpTo.value_or(0); }
  [[nodiscard]] bool explodes(int face) const { return explodeFrom && face >= *explodeFrom; }
  [[nodiscard]] bool isRethrown(int face) const { return face <= rethrowUpTo; }
  /// Whether the face counts towards a botch. `added` is true for a die that an explosion added.
  [[nodiscard]] bool isLow(int face, bool added) const;
};

/// The facts about a thrown pool that decide the result.
struct PoolTally {
  int lead = 0;  ///< The number of hits minus the number of cancelling dice.
  bool anyHit = true;
  int lowDice = 0;  ///< The dice that count towards a botch. This matters only when there is no hit.
};

[[nodiscard]] Verdict judge(const PoolPlan& plan, PoolTally tally);
[[nodiscard]] Roll roll(const PoolPlan& plan, DiceSource& source);

}  // namespace bombowa::engine
