#pragma once

#include <string>

#include "sheet/table_state.h"

// The blocks of game state in the prompt. Their layouts match Marinara's character for character.
namespace bombowa::engine {

/// Writes each character's block and then the party's, inside their wrapper. Empty if there are no sheets.
[[nodiscard]] std::string sheetBlocks(const TableState& state);
[[nodiscard]] std::string openClocks(const Clocks& clocks);

}  // namespace bombowa::engine
