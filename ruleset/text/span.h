#pragma once

#include <cstdint>

namespace bombowa::text {

/// Half-open UTF-8 byte range. The page boundary converts it to UTF-16.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool operator==(const Span&) const = default;
};

}  // namespace bombowa::text
