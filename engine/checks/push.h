#pragma once

#include <expected>

#include "checks/notice.h"
#include "checks/request.h"
#include "model/ruleset.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// The resolution's dice if their rolls can be pushed, and otherwise null.
[[nodiscard]] const ruleset::DicePool* pushablePool(const ruleset::Resolution& resolution);
/// Whether the ruleset's resolution, or any of its overrides, lets a roll be pushed.
[[nodiscard]] bool offersPush(const ruleset::Ruleset& rules);

/// Completes a request to push with the roll of the previous reply that it means, or returns why there is none.
[[nodiscard]] std::expected<CheckRequest, CheckNotice> withEarlierRoll(const TableState& state, CheckRequest request,
                                                                       const ruleset::DicePool& pool);

}  // namespace bombowa::engine
