#pragma once

#include "model/sheet.h"
#include "sheet/indexed_build.h"
#include "sheet/live_values.h"
#include "sheet/numbers.h"

namespace bombowa::engine {

/// What a sheet's numbers are computed from. Without `live`, pools and tracks read as 0 and states have no value.
struct Sources {
  const ruleset::Sheet& rules;
  const IndexedBuild& build;
  const LiveValues* live = nullptr;
};

/// Computes a sheet's numbers in one pass. A valid ruleset guarantees that each value is computed before it is read.
[[nodiscard]] Numbers evaluate(const Sources& sources);

/// What a row with these cells adds to the sum. Nullopt if the sum skips the row.
[[nodiscard]] std::optional<double> termOf(const ruleset::List& list, const ruleset::ListSum& sum,
                                           const IndexedBuild::Cells& cells);

/// Reads a value reference. `numbers` must be the result of evaluating the same sources.
[[nodiscard]] double readRef(const Sources& sources, const Numbers& numbers, const ruleset::ValueRef& ref);

}  // namespace bombowa::engine
