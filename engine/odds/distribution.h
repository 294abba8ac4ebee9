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
  /// The number of successes in `trials` independent trials, each with that chance.
  [[nodiscard]] static Distribution binomial(int trials, double chance);

  [[nodiscard]] bool empty() const { return chances_.empty(); }
  /// The values outside `lowest()` to `highest()` have no chance.
  [[nodiscard]] int lowest() const { return lowest_; }
  [[nodiscard]] int highest() const { return lowest_ + static_cast<int>(chances_.size()) - 1; }
  [[nodiscard]] double at(int value) const;
  [[nodiscard]] double mass() const;

  void add(int value, double chance);
  /// Adds the chances of `other`, multiplied by `weight` and with `offset` added to its values.
  void add(const Distribution& other, double weight = 1, int offset = 0);
  /// Adds the chances of the sum of two independent numbers and `offset`.
  void addSumOf(const Distribution& first, const Distribution& second, int offset = 0);

  [[nodiscard]] Distribution negated() const;
  /// The distribution after adding a face from `low` to `high`, each with `chance`. It takes linear time.
  [[nodiscard]] Distribution plusFaces(int low, int high, double chance) const;

  /// Calls `visit(value, chance)` for each possible value, in ascending order.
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

/// The distribution of the sum of two independent numbers.
[[nodiscard]] Distribution sumOf(const Distribution& first, const Distribution& second);
/// The distribution of the sum of `count` ordinary dice.
[[nodiscard]] Distribution sumOfDice(int count, int sides);

}  // namespace bombowa::engine
