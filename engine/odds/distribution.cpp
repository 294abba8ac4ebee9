#include "odds/distribution.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace bombowa::engine {
namespace {

constexpr std::size_t sizeOf(int count) { return static_cast<std::size_t>(count); }

}  // namespace

Distribution Distribution::single(int value, double chance) {
  Distribution result;
  result.add(value, chance);
  return result;
}

Distribution Distribution::binomial(int trials, double chance) {
  if (chance >= 1) return certain(trials);
  // Work outwards from the likeliest count. With a thousand dice, the chance of a count of 0 underflows.
  const int likeliest = std::min(trials, static_cast<int>((trials + 1) * chance));
  const double ratio = chance / (1 - chance);
  Distribution relative;
  auto& weights = relative.chances_;
  weights.resize(sizeOf(trials) + 1);
  weights[sizeOf(likeliest)] = 1;
  for (int count = likeliest; count < trials; ++count) {
    weights[sizeOf(count + 1)] = weights[sizeOf(count)] * (ratio * (trials - count) / (count + 1));
  }
  for (int count = likeliest; count > 0; --count) {
    weights[sizeOf(count - 1)] = weights[sizeOf(count)] * (count / (ratio * (trials - count + 1)));
  }
  Distribution result;
  result.add(relative, 1 / relative.mass());
  return result;
}

double Distribution::at(int value) const {
  return value < lowest() || value > highest() ? 0 : chances_[sizeOf(value - lowest_)];
}

double Distribution::mass() const { return std::accumulate(chances_.begin(), chances_.end(), 0.0); }

void Distribution::cover(int low, int high) {
  if (empty()) lowest_ = low;
  if (low < lowest_) {
    chances_.insert(chances_.begin(), sizeOf(lowest_ - low), 0);
    lowest_ = low;
  }
  if (high > highest()) chances_.resize(sizeOf(high - lowest_ + 1));
}

void Distribution::add(int value, double chance) {
  if (chance == 0) return;
  cover(value, value);
  chances_[sizeOf(value - lowest_)] += chance;
}

void Distribution::add(const Distribution& other, double weight, int offset) {
  if (other.empty() || weight == 0) return;
  cover(other.lowest() + offset, other.highest() + offset);
  const auto into = std::span{chances_}.subspan(sizeOf(other.lowest() + offset - lowest_));
  std::ranges::transform(other.chances_, into, into.begin(),
                         [weight](double added, double chance) { return chance + (weight * added); });
}

void Distribution::addSumOf(const Distribution& first, const Distribution& second, int offset) {
  if (first.empty() || second.empty()) return;
  cover(first.lowest() + second.lowest() + offset, first.highest() + second.highest() + offset);
  const bool firstIsShorter = first.chances_.size() < second.chances_.size();
  const Distribution& longer = firstIsShorter ? second : first;
  (firstIsShorter ? first : second).forEach([&](int value, double chance) { add(longer, chance, value + offset); });
}

Distribution Distribution::negated() const {
  Distribution result;
  result.lowest_ = -highest();
  result.chances_.assign(chances_.rbegin(), chances_.rend());
  return result;
}

Distribution Distribution::plusFaces(int low, int high, double chance) const {
  Distribution result;
  if (empty() || high < low) return result;
  result.cover(lowest() + low, highest() + high);

  // Each result is the sum of a window of `width` chances. Cut into blocks of that width, a window is the start of
  // one block and the end of the one before, and both are running sums.
  const std::size_t width = sizeOf(high - low + 1);
  const auto weighted = [&](std::size_t index) { return index < chances_.size() ? chances_[index] * chance : 0; };
  for (std::size_t block = 0; block < chances_.size(); block += width) {
    double start = 0;
    for (std::size_t index = block; index < block + width; ++index) {
      start += weighted(index);
      result.chances_[index] += start;
    }
    double end = 0;
    for (std::size_t index = std::min(block + width, chances_.size()) - 1; index > block; --index) {
      end += weighted(index);
      result.chances_[index + width - 1] += end;
    }
  }
  return result;
}

Distribution sumOf(const Distribution& first, const Distribution& second) {
  Distribution sum;
  sum.addSumOf(first, second);
  return sum;
}

Distribution sumOfDice(int count, int sides) {
  Distribution sum = Distribution::certain(0);
  for (int die = 0; die < count; ++die) sum = sum.plusFaces(1, sides, 1.0 / sides);
  return sum;
}

}  // namespace bombowa::engine
