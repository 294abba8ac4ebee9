#pragma once

#include <string>

#include "sheet/sheet.h"

namespace bombowa::engine {

/// Writes a list's line in a sheet's block. Empty if the list is hidden or has no row to print.
[[nodiscard]] std::string listLine(const Sheet& sheet, const ruleset::SummaryList& entry);

}  // namespace bombowa::engine
