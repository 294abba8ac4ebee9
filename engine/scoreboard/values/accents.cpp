#include "scoreboard/values/accents.h"

#include <algorithm>
#include <cstddef>

#include "text/unicode.h"

namespace bombowa::scoreboard {

bool mayCompose(std::string_view name) {
  // Sorting a run of accents takes quadratic time.
  constexpr std::size_t kLongestComposed = 1024;
  // Nothing below U+0300 ever changes, and this byte begins U+0300.
  constexpr unsigned char kFirstAccentByte = 0xCC;
  return name.size() <= kLongestComposed &&
         std::ranges::any_of(name, [](char byte) { return static_cast<unsigned char>(byte) >= kFirstAccentByte; });
}

std::string composed(std::string_view name) { return mayCompose(name) ? text::nfc(name) : std::string(name); }

}  // namespace bombowa::scoreboard
