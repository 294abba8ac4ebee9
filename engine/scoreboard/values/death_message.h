#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scoreboard/values/rich_text.h"

namespace bombowa::scoreboard {

inline constexpr std::size_t kMaxDeathMessages = 16;

struct DeathMessage {
  std::uint32_t id = 0;  ///< Counts from 1.
  RichText victim;
  std::optional<RichText> killer;
  /// The players who were allowed to see the message when it was sent. Absent if everyone was.
  std::optional<std::vector<std::string>> readers;
};

}  // namespace bombowa::scoreboard
