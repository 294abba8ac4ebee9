#pragma once

#include <string>

#include "sheet/table_state.h"

// The state that the Game Master is shown. These layouts are Marinara's, to the character.
namespace bombowa::engine {

/// Each character's block and then the party's, in their wrapper. Empty when there is none.
[[nodiscard]] std::string sheetBlocks(const TableState& state);
[[nodiscard]] std::string openClocks(const Clocks& clocks);

}  // namespace bombowa::engine
