// Clocks are found by name, whatever its case. An operation that is refused changes nothing.
#pragma once

#include <string_view>

#include "model/ruleset.h"
#include "rules/refusal.h"
#include "state/clock.h"

namespace bombowa::engine {

// The first two give the clock as it is afterwards.
[[nodiscard]] Attempt<Clock> startClock(const ruleset::Clocks& rules, Clocks& clocks, std::string_view name, int size);
/// A negative number empties segments.
[[nodiscard]] Attempt<Clock> tickClock(Clocks& clocks, std::string_view name, int segments);
[[nodiscard]] Attempt<> clearClock(Clocks& clocks, std::string_view name);

}  // namespace bombowa::engine
