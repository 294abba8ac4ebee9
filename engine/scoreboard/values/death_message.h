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
  /// Those who were to hear of it at that moment. Absent for everyone.
  std::optional<std::vector<std::string>> readers;
};

}  // namespace bombowa::scoreboard
