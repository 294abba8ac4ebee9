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

/// Works out a purchase without paying for it. Returns nullopt if it cannot be made. `poolSize` limits a spend whose
/// `perCheck` is "pool".
[[nodiscard]] std::optional<Purchase> purchaseOf(const ruleset::Ruleset& rules, const Character& buyer,
                                                 const CheckRequest::Payment& payment, double poolSize);

}  // namespace bombowa::engine
