#pragma once

#include <string>
#include <string_view>

namespace bombowa::engine {

/// Reduces a player's text to one line of at most 80 characters, with nothing that could open a tag or a macro.
[[nodiscard]] std::string safeText(std::string_view text);

}  // namespace bombowa::engine
