#pragma once

#include <array>
#include <vector>

#include "dice/against.h"
#include "dice/highest.h"
#include "dice/pool.h"
#include "dice/sum.h"
#include "dice/symbols.h"
#include "dice/verdict.h"

namespace bombowa::engine {

/// The chance of each result of a check. Odds and real rolls use the same plan and the same judge() functions.
struct Odds {
  std::array<double, kCheckResultNames.size()> results{};  ///< By CheckResult.
  std::vector<double> bands{};  ///< Indexed by outcome band. Bands past the end have no chance.
  double markedSuccess = 0, markedFailure = 0;
  /// By RollSign: the chance that the roll shows it and passes, and that it shows it and fails.
  std::array<double, kRollSigns> passingWith{}, failingWith{};

  void add(const Verdict& verdict, double chance);
  /// Adds the odds of one case among several, which has this chance.
  void addCase(const Odds& other, double chance);
  /// Rescales the chances to remove rounding error, so that a certain result is exactly 1.
  [[nodiscard]] Odds normalised() const;

  [[nodiscard]] double of(CheckResult result) const { return results.at(static_cast<std::size_t>(result)); }
  [[nodiscard]] double ofBand(std::size_t band) const { return band < bands.size() ? bands[band] : 0; }
  [[nodiscard]] double ofPassing() const { return of(CheckResult::CriticalSuccess) + of(CheckResult::Success); }
  [[nodiscard]] double ofFailing() const { return of(CheckResult::Failure) + of(CheckResult::CriticalFailure); }
};

[[nodiscard]] Odds oddsOf(const SumPlan& plan);
[[nodiscard]] Odds oddsOf(const PoolPlan& plan);
[[nodiscard]] Odds oddsOf(const HighestPlan& plan);
[[nodiscard]] Odds oddsOf(const AgainstPlan& plan);
[[nodiscard]] Odds oddsOf(const SymbolPlan& plan);

}  // namespace bombowa::engine
