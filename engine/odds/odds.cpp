#include "odds/odds.h"

#include <algorithm>

namespace bombowa::engine {

void Odds::add(const Verdict& verdict, double chance) {
  results.at(static_cast<std::size_t>(verdict.result)) += chance;
  if (verdict.band) {
    if (*verdict.band >= bands.size()) bands.resize(*verdict.band + 1);
    bands[*verdict.band] += chance;
  }
  if (verdict.markedSuccess) markedSuccess += chance;
  if (verdict.markedFailure) markedFailure += chance;
  for (std::size_t sign = 0; verdict.signs.any() && sign < kRollSigns; ++sign) {
    if (verdict.signs.test(sign)) (succeeded(verdict.result) ? passingWith : failingWith).at(sign) += chance;
  }
}

void Odds::addCase(const Odds& other, double chance) {
  const auto mix = [chance](auto& into, const auto& from) {
    for (std::size_t at = 0; at < from.size(); ++at) into.at(at) += from.at(at) * chance;
  };
  bands.resize(std::max(bands.size(), other.bands.size()));
  mix(results, other.results);
  mix(bands, other.bands);
  mix(passingWith, other.passingWith);
  mix(failingWith, other.failingWith);
  markedSuccess += other.markedSuccess * chance;
  markedFailure += other.markedFailure * chance;
}

Odds Odds::normalised() const {
  const double whole = ofPassing() + ofFailing();
  Odds scaled = *this;
  const auto scale = [whole](double& chance) { chance = chance < whole ? chance / whole : 1; };
  for (double& chance : scaled.results) scale(chance);
  for (double& chance : scaled.bands) scale(chance);
  for (double& chance : scaled.passingWith) scale(chance);
  for (double& chance : scaled.failingWith) scale(chance);
  scale(scaled.markedSuccess);
  scale(scaled.markedFailure);
  return scaled;
}

}  // namespace bombowa::engine
