#pragma once

#include <cstddef>
#include <vector>

namespace bombowa::engine {

/// The chance of each whole number. The chances may sum to less than 1, for one case among several.
/// Nothing here subtracts, so what cannot happen has a chance of exactly 0 and tiny chances keep their digits.
class Distribution {
 public:
  Distribution() = default;
  [[nodiscard]] static Distribution certain(int value) { return single(value, 1); }
  [[nodiscard]] static Distribution single(int value, double chance);
  /// How many of `trials` come up, each with that chance.
  [[nodiscard]] static Distribution binomial(int trials, double chance);

  [[nodiscard]] bool empty() const { return chances_.empty(); }
  /// The values outside `lowest()` to `highest()` have no chance.
  [[nodiscard]] int lowest() const { return lowest_; }
  [[nodiscard]] int highest() const { return lowest_ + static_cast<int>(chances_.size()) - 1; }
  [[nodiscard]] double at(int value) const;
  [[nodiscard]] double mass() const;

  void add(int value, double chance);
  /// Adds the case of `other`, taken with that weight and with `offset` added to its values.
  void add(const Distribution& other, double weight = 1, int offset = 0);
  /// Adds the case of the sum of two independent numbers.
  void addSumOf(const Distribution& first, const Distribution& second);

  [[nodiscard]] Distribution negated() const;
  /// With a face from `low` to `high` added, each face having `chance`. The time is linear however many they are.
  [[nodiscard]] Distribution plusFaces(int low, int high, double chance) const;

  /// Calls `visit(value, chance)` for each possible value, rising.
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (std::size_t index = 0; index < chances_.size(); ++index) {
      if (chances_[index] > 0) visit(lowest_ + static_cast<int>(index), chances_[index]);
    }
  }

 private:
  void cover(int low, int high);

  int lowest_ = 0;
  std::vector<double> chances_;
};

/// Of two independent numbers.
[[nodiscard]] Distribution sumOf(const Distribution& first, const Distribution& second);
/// Of that many plain dice.
[[nodiscard]] Distribution sumOfDice(int count, int sides);

}  // namespace bombowa::engine
