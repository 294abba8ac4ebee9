#pragma once

#include <string_view>

// What Minecraft has and we do not. A writer is told so, and is not sent looking for a typing mistake.
namespace bombowa::scoreboard {

[[nodiscard]] bool isUnsupportedWord(std::string_view word);
[[nodiscard]] bool isUnsupportedClause(std::string_view word);
[[nodiscard]] bool isUnsupportedSelectorKey(std::string_view key);

}  // namespace bombowa::scoreboard
