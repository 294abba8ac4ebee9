#pragma once

#include <cstddef>

#include "scoreboard/syntax/command.h"

namespace bombowa::scoreboard {

/// Roughly the bytes that a parsed command takes. Its length is no guide: a selector grows a hundredfold.
[[nodiscard]] std::size_t footprintOf(const Command& command);

}  // namespace bombowa::scoreboard
