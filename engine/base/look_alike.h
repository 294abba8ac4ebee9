#pragma once

#include <span>
#include <string>
#include <string_view>

#include "messages/phrase.h"

namespace bombowa::engine {

/// Says which of the names looks the same as `written` but has other characters. Empty when none does.
[[nodiscard]] Phrase lookAlikeRemark(std::string_view written, std::span<const std::string> names);

}  // namespace bombowa::engine
