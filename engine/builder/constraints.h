#pragma once

#include "builder/answers.h"
#include "sheet/sheet.h"

namespace bombowa::engine::builder {

/// Whether the sheet keeps the rule, whatever its `when` says.
[[nodiscard]] bool keeps(const Sheet& sheet, const model::Constraint& rule);

}  // namespace bombowa::engine::builder
