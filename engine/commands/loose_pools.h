#pragma once

#include <string_view>

#include "sheet/sheet.h"

namespace bombowa::engine {

/// Whether a name means this pool when it is read loosely: "hit-points" or "hp" for Hit Points, and "3rd level" for
/// Level 3 Slots.
[[nodiscard]] bool looselyNames(std::string_view name, const Pool& pool);

}  // namespace bombowa::engine
