#pragma once

#include "builder/answers.h"
#include "sheet/sheet.h"

namespace bombowa::engine::builder {

/// Returns whether the sheet satisfies the constraint, ignoring the constraint's `when`.
[[nodiscard]] bool keeps(const Sheet& sheet, const model::Constraint& rule);

}  // namespace bombowa::engine::builder
