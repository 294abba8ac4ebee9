#pragma once

#include <expected>
#include <vector>

#include "checks/plan.h"
#include "odds/odds.h"

namespace bombowa::engine {

/// What a request would come to, with no die thrown and nothing paid.
struct Forecast {
  PlannedCheck planned;
  std::vector<Odds> oddsByPlan;
  Odds odds;  ///< The one roller's, or those of the group's verdict.
};

/// The error is why nothing would be rolled.
[[nodiscard]] std::expected<Forecast, CheckNotice> forecastOf(const TableState& state, const CheckRequest& request);

}  // namespace bombowa::engine
