#pragma once

#include <string>
#include <string_view>

namespace bombowa::engine {

/// A player's text on one line, at most 80 long, with nothing that could open a tag or a macro.
[[nodiscard]] std::string safeText(std::string_view text);

}  // namespace bombowa::engine
