#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace bombowa::bridge {

/// A text that `withRulesetText` has put in the heap: embind's own copy takes several times as long.
[[nodiscard]] inline std::string_view heapText(std::uintptr_t address, std::size_t size) {
  return {reinterpret_cast<const char*>(address), size};  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace bombowa::bridge
