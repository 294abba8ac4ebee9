#pragma once

#include <optional>

#include "sheet/sheet.h"

namespace bombowa::engine {

/// The percentage on a skill's practice meter, or nullopt if the skill cannot take practice.
[[nodiscard]] std::optional<int> practiceOf(const Sheet& sheet, Index skill);

}  // namespace bombowa::engine
