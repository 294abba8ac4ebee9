// Clocks are found by name, whatever its case. An operation that is refused changes nothing.
#pragma once

#include <string_view>

#include "model/ruleset.h"
#include "rules/refusal.h"
#include "state/clock.h"

namespace bombowa::engine {

// startClock() and tickClock() return the clock as it is after the change.
[[nodiscard]] Attempt<Clock> startClock(const ruleset::Clocks& rules, Clocks& clocks, std::string_view name, int size);
/// Fills that many segments of a clock. A negative number empties them.
[[nodiscard]] Attempt<Clock> tickClock(Clocks& clocks, std::string_view name, int segments);
[[nodiscard]] Attempt<> clearClock(Clocks& clocks, std::string_view name);

}  // namespace bombowa::engine
