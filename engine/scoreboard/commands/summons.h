#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scoreboard/values/coordinates.h"

namespace bombowa::scoreboard {

struct Summons {
  std::string type;
  std::optional<Coordinates> at;
};

/// What a bare `summon` asks for, so that a world can give warning of it. Nothing for any other command.
[[nodiscard]] std::optional<Summons> summonsOf(std::string_view command);

}  // namespace bombowa::scoreboard
