#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bombowa::engine {

struct Clock {
  std::string name;
  int size = 4, filled = 0;
  bool operator==(const Clock&) const = default;
};

/// A game's clocks, oldest first.
using Clocks = std::vector<Clock>;

/// Whether a trimmed name could be written into a tag and a prompt.
[[nodiscard]] bool isLegalClockName(std::string_view name);

}  // namespace bombowa::engine
