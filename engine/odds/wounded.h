#pragma once

#include <cstddef>

#include "sheet/table_state.h"

namespace bombowa::engine {

/// The table as it would be if that character's wound track had just its first `marks` boxes marked.
[[nodiscard]] TableState withWounds(TableState state, std::size_t character, Index track, std::size_t marks);

}  // namespace bombowa::engine
