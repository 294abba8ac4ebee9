#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Text copied from a web page can hold spaces that look plain, and that Minecraft takes for letters.
namespace bombowa::scoreboard {

struct Respaced {
  std::string line;  ///< With a plain space for each odd one.
  std::uint32_t firstAt = 0;
};

/// Nothing if the line has no odd space.
[[nodiscard]] std::optional<Respaced> withPlainSpaces(std::string_view line);

}  // namespace bombowa::scoreboard
