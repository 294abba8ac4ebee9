#pragma once

#include <string>
#include <vector>

#include "model/ruleset.h"
#include "sheet/sheet.h"
#include "tags/parameter.h"

namespace bombowa::engine {

/// The attributes that a `[skill_check:]` tag accepts under this ruleset's dice or any of its overrides.
[[nodiscard]] std::vector<Parameter> checkParameters(const ruleset::Ruleset& rules);
/// The check attributes that say how to roll. This leaves out who rolls what, the difficulty and the purpose.
[[nodiscard]] std::vector<Parameter> rollParameters(const ruleset::Ruleset& rules);

[[nodiscard]] std::vector<std::string> rethrowIds(const ruleset::Ruleset& rules);
/// The `spend` values that this sheet may use. Without a sheet, those that buy each thing once.
[[nodiscard]] std::vector<std::string> paymentsFor(const ruleset::Ruleset& rules, const Sheet* sheet);

}  // namespace bombowa::engine
