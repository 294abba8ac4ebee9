#pragma once

#include <expected>
#include <optional>
#include <vector>

#include "checks/plan.h"
#include "odds/odds.h"

namespace bombowa::engine {

/// A check's plans and odds, computed without throwing a die or paying anything.
struct Forecast {
  PlannedCheck planned;
  std::vector<Odds> oddsByPlan;
  std::optional<Odds> ifPushed;  ///< The odds after a push, for a single roller's new roll that could be pushed.
  Odds odds;                     ///< The odds of the single roller, or of the group as a whole.
};

/// Computes a check's odds, or returns the reason why it cannot be rolled.
[[nodiscard]] std::expected<Forecast, CheckNotice> forecastOf(const TableState& state, const CheckRequest& request);

}  // namespace bombowa::engine
