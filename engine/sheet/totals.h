#pragma once

#include "sheet/sheet.h"

namespace bombowa::engine {

/// The most that a number field may be set to: its own maximum, or what the other fields of a total leave it.
[[nodiscard]] double fieldCeiling(const Sheet& sheet, Index field);

}  // namespace bombowa::engine
