#include "odds/odds.h"

namespace bombowa::engine {

void Odds::add(const Verdict& verdict, double chance) {
  results.at(static_cast<std::size_t>(verdict.result)) += chance;
  if (verdict.band) {
    if (*verdict.band >= bands.size()) bands.resize(*verdict.band + 1);
    bands[*verdict.band] += chance;
  }
  if (verdict.markedSuccess) markedSuccess += chance;
  if (verdict.markedFailure) markedFailure += chance;
}

Odds Odds::normalised() const {
  const double whole = ofPassing() + ofFailing();
  Odds scaled = *this;
  const auto scale = [whole](double& chance) { chance = chance < whole ? chance / whole : 1; };
  for (double& chance : scaled.results) scale(chance);
  for (double& chance : scaled.bands) scale(chance);
  scale(scaled.markedSuccess);
  scale(scaled.markedFailure);
  return scaled;
}

}  // namespace bombowa::engine
