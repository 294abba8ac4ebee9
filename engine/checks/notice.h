#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"

namespace bombowa::engine {

/// What a record leaves unsaid, and an author needs to know.
using CheckNotice = Phrase;

/// Why a check's name is none of `names` although it seems to be one. Empty where it is simply another name.
[[nodiscard]] Phrase whyUnmatched(std::string_view written, std::span<const std::string> names);

}  // namespace bombowa::engine
