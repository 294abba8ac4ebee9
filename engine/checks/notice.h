#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"

namespace bombowa::engine {

/// A message for the author about a check, which says something that the rewritten tag does not.
using CheckNotice = Phrase;

/// Explains why a name that looks like one of `names` does not match it. Empty if it is simply a different name.
[[nodiscard]] Phrase whyUnmatched(std::string_view written, std::span<const std::string> names);

}  // namespace bombowa::engine
