// One whole character as a file: name, sheet, live state and bag.
#pragma once

#include <string>
#include <string_view>

#include "base/failure.h"
#include "table/table.h"

namespace bombowa::engine {

[[nodiscard]] std::string characterFileOf(const Character& character);

/// Adds the file's character in the last place. It also takes Marinara's stored sheet, whose character has no name and
/// is called Player.
[[nodiscard]] Result<void> importCharacter(Table& table, std::string_view file);

}  // namespace bombowa::engine
