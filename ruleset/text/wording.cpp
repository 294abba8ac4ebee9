#include "text/wording.h"

#include "text/strings.h"

namespace bombowa::text {

std::string fill(std::string_view pattern, std::span<const std::string> arguments) {
  std::string result;
  while (!pattern.empty()) {
    if (pattern.size() >= 3 && pattern[0] == '{' && isAsciiDigit(pattern[1]) && pattern[2] == '}') {
      const auto index = static_cast<std::size_t>(pattern[1] - '0');
      if (index < arguments.size()) result += arguments[index];
      pattern.remove_prefix(3);
    } else {
      result += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return result;
}

std::string translatedSyntax(std::string_view syntax, const Translation& translated) {
  std::string result;
  while (!syntax.empty()) {
    const bool opens = syntax.size() > 1 && syntax[0] == '<' && isAsciiLetter(syntax[1]);
    const std::size_t close = opens ? syntax.find('>') : std::string_view::npos;
    const std::string_view piece = syntax.substr(0, close == std::string_view::npos ? 1 : close + 1);
    result += opens ? translated(piece) : piece;
    syntax.remove_prefix(piece.size());
  }
  return result;
}

std::string excerpt(std::string_view text, std::size_t units) {
  const std::string_view start = cutUtf16(text, units);
  return concat({start, start.size() < text.size() ? "…" : ""});
}

}  // namespace bombowa::text
