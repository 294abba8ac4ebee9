#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "random/random.h"

namespace bombowa::fuzz {

/// Returns the input with one JSON value replaced, removed or added, because byte mutations seldom get past the parser.
/// Returns nothing if the input is not JSON from its first brace on. `words` come from jsonWords().
[[nodiscard]] std::optional<std::string> mutatedJson(std::string_view input, std::span<const std::string> words,
                                                     Random& random);

}  // namespace bombowa::fuzz
