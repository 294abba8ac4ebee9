#pragma once

#include <optional>

#include "checks/request.h"
#include "model/ruleset.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// What a check's `spend=` pays and gets.
struct Purchase {
  Index pool = 0;
  int cost = 0;
  int dice = 0, successes = 0;
  const ruleset::Reroll* rethrow = nullptr;
};

/// Nothing when it cannot be made. It is not paid yet. `poolSize` limits a spend whose `perCheck` is "pool".
[[nodiscard]] std::optional<Purchase> purchaseOf(const ruleset::Ruleset& rules, const Character& buyer,
                                                 const CheckRequest::Payment& payment, double poolSize);

}  // namespace bombowa::engine
