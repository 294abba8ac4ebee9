#pragma once

#include <string>
#include <vector>

namespace bombowa::engine {

struct Clock {
  std::string name;
  int size = 4, filled = 0;
  bool operator==(const Clock&) const = default;
};

/// In the order of their making.
using Clocks = std::vector<Clock>;

}  // namespace bombowa::engine
