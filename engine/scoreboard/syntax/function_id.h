#pragma once

#include <string>
#include <string_view>

#include "scoreboard/syntax/cursor.h"

namespace bombowa::scoreboard {

/// In lower case and with its namespace.
[[nodiscard]] Parsed<std::string> functionIdOf(Token token);

/// The id that a data pack gives to the file at this path. Outside a pack's layout, only the file's name counts.
[[nodiscard]] std::string functionIdOfPath(std::string_view path);

}  // namespace bombowa::scoreboard
