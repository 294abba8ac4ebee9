#pragma once

#include <string>
#include <string_view>

namespace bombowa::engine {

/// Whether the phrase stands in the text with no letter on either side. Case and the amount of white space are ignored.
[[nodiscard]] bool holdsWholePhrase(std::string_view text, std::string_view phrase);

/// How checks and what they roll are compared: lower case, with one space for each run outside a-z and 0-9, trimmed.
[[nodiscard]] std::string checkName(std::string_view name);

}  // namespace bombowa::engine
