#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "random/random.h"

namespace bombowa::fuzz {

/// The input with one JSON value replaced, removed or added. Changing bytes seldom gets past the syntax to the rules.
/// Nothing when it is not JSON from its first brace on. `words` are as `jsonWords` gives them.
[[nodiscard]] std::optional<std::string> mutatedJson(std::string_view input, std::span<const std::string> words,
                                                     Random& random);

}  // namespace bombowa::fuzz
