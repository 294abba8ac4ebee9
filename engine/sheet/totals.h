#pragma once

#include "sheet/sheet.h"

namespace bombowa::engine {

/// The highest value allowed in a number field: its own maximum, or less if it shares a total with other fields.
[[nodiscard]] double fieldCeiling(const Sheet& sheet, Index field);

}  // namespace bombowa::engine
