#pragma once

#include <string_view>

// Minecraft syntax that this scoreboard lacks. It gets its own error, so that nobody goes looking for a typo.
namespace bombowa::scoreboard {

[[nodiscard]] bool isUnsupportedWord(std::string_view word);
[[nodiscard]] bool isUnsupportedClause(std::string_view word);
[[nodiscard]] bool isUnsupportedSelectorKey(std::string_view key);

}  // namespace bombowa::scoreboard
