#pragma once

#include <vector>

#include "odds/distribution.h"

namespace bombowa::engine {

/// What some dice of a pool show, apart from their score.
struct PoolTraits {
  bool unpaired = false;  ///< Whether one die still waits for another to make a pair.
  bool anyPair = false;
  bool hungerHigh = false, hungerOne = false;

  bool operator==(const PoolTraits&) const = default;
};

/// The chance of each score of some dice, for each combination of traits. Without pairs and hunger there is only one.
class PoolScores {
 public:
  struct Case {
    PoolTraits traits;
    Distribution score;
  };

  /// The scores of no dice, with their chance multiplied by `weight`.
  [[nodiscard]] static PoolScores ofNoDice(double weight = 1);

  [[nodiscard]] bool empty() const { return cases_.empty(); }
  [[nodiscard]] const std::vector<Case>& cases() const { return cases_; }
  [[nodiscard]] double massOf(PoolTraits traits) const;

  void add(PoolTraits traits, int score, double chance);
  /// Adds the chances of two independent sets of dice together. A pair of one die from each adds `pairBonus`.
  void addSumOf(const PoolScores& first, const PoolScores& second, int pairBonus);

 private:
  Distribution& scoreOf(PoolTraits traits);

  std::vector<Case> cases_;
};

}  // namespace bombowa::engine
