#pragma once

#include <vector>

#include "sheet/live_values.h"
#include "sheet/resting_numbers.h"

namespace bombowa::engine {

/// This character's wound levels for each declared track. A track without named levels has an empty list.
using WoundLevels = std::vector<std::vector<ruleset::WoundLevel>>;

[[nodiscard]] WoundLevels woundLevels(const Sources& sources);

/// The pools, tracks and states that a build has, with their limits, before anything has happened. The result
/// points into `levels`.
[[nodiscard]] LiveValues startingValues(const RestingNumbers& numbers, const WoundLevels& levels);

}  // namespace bombowa::engine
