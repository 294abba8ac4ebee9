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

/// Replaces no-break and invisible spaces with plain ones. Returns nothing if the line has none.
[[nodiscard]] std::optional<Respaced> withPlainSpaces(std::string_view line);

}  // namespace bombowa::scoreboard
