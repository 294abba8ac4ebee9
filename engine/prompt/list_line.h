#pragma once

#include <string>

#include "sheet/sheet.h"

namespace bombowa::engine {

/// A list as a sheet's block shows it. Empty when it is hidden or has no row to print.
[[nodiscard]] std::string listLine(const Sheet& sheet, const ruleset::SummaryList& entry);

}  // namespace bombowa::engine
