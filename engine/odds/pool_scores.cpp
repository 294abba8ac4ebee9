#include "odds/pool_scores.h"

#include <algorithm>

namespace bombowa::engine {

PoolScores PoolScores::ofNoDice(double weight) {
  PoolScores scores;
  scores.add({}, 0, weight);
  return scores;
}

double PoolScores::massOf(PoolTraits traits) const {
  const auto found = std::ranges::find(cases_, traits, &Case::traits);
  return found == cases_.end() ? 0 : found->score.mass();
}

void PoolScores::add(PoolTraits traits, int score, double chance) {
  if (chance > 0) scoreOf(traits).add(score, chance);
}

void PoolScores::addSumOf(const PoolScores& first, const PoolScores& second, int pairBonus) {
  for (const auto& [one, oneScore] : first.cases_) {
    for (const auto& [other, otherScore] : second.cases_) {
      const bool makesPair = one.unpaired && other.unpaired;
      scoreOf({.unpaired = one.unpaired != other.unpaired,
               .anyPair = one.anyPair || other.anyPair || makesPair,
               .hungerHigh = one.hungerHigh || other.hungerHigh,
               .hungerOne = one.hungerOne || other.hungerOne})
          .addSumOf(oneScore, otherScore, makesPair ? pairBonus : 0);
    }
  }
}

Distribution& PoolScores::scoreOf(PoolTraits traits) {
  const auto found = std::ranges::find(cases_, traits, &Case::traits);
  return found != cases_.end() ? found->score : cases_.emplace_back(traits).score;
}

}  // namespace bombowa::engine
