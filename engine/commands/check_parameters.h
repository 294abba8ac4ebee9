#pragma once

#include <string>
#include <vector>

#include "model/ruleset.h"
#include "tags/parameter.h"

namespace bombowa::engine {

/// What a `[skill_check:]` tag may say under this ruleset's dice, or under any of its overrides.
[[nodiscard]] std::vector<Parameter> checkParameters(const ruleset::Ruleset& rules);
/// Those that tell how to roll: all but who rolls what, how hard it is and what it is for.
[[nodiscard]] std::vector<Parameter> rollParameters(const ruleset::Ruleset& rules);

[[nodiscard]] std::vector<std::string> rethrowIds(const ruleset::Ruleset& rules);
/// For each thing on sale, the `spend` that buys it once.
[[nodiscard]] std::vector<std::string> leastPayments(const ruleset::Ruleset& rules);

}  // namespace bombowa::engine
