#include "scoreboard/syntax/odd_spaces.h"

#include <utility>

#include "text/utf8.h"

namespace bombowa::scoreboard {

std::optional<Respaced> withPlainSpaces(std::string_view line) {
  constexpr std::u32string_view kOddSpaces = U"\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u3000\uFEFF";
  std::string plain;
  std::optional<std::uint32_t> first;
  for (std::size_t offset = 0; offset < line.size();) {
    const std::size_t start = offset;
    const bool odd = kOddSpaces.contains(text::nextCodePoint(line, offset));
    if (odd && !first) first = static_cast<std::uint32_t>(start);
    plain += odd ? " " : line.substr(start, offset - start);
  }
  if (!first) return std::nullopt;
  return Respaced{.line = std::move(plain), .firstAt = *first};
}

}  // namespace bombowa::scoreboard
