#pragma once

#include <string_view>

namespace bombowa::engine {

/// Whether the phrase stands in the text with no letter on either side. Case and the amount of white space are ignored.
[[nodiscard]] bool holdsWholePhrase(std::string_view text, std::string_view phrase);

}  // namespace bombowa::engine
