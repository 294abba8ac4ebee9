#include "base/plain_text.h"

#include <algorithm>

#include "text/strings.h"

namespace bombowa::engine {

bool isControl(char32_t codePoint) {
  return codePoint < 0x20 || (codePoint >= 0x7F && codePoint <= 0x9F) || codePoint == 0x2028 || codePoint == 0x2029;
}

bool breaksTag(char32_t codePoint) {
  return isControl(codePoint) || codePoint == '"' || codePoint == '[' || codePoint == ']';
}

bool opensWithCurlyQuote(std::string_view value) {
  constexpr std::u32string_view kQuotes = U"“”„‘’‚«»";
  std::size_t at = 0;
  return !value.empty() && kQuotes.contains(text::nextCodePoint(value, at));
}

std::string singleSpaced(std::u32string_view codePoints) {
  std::string spaced;
  while (!codePoints.empty()) {
    const auto spaces = std::ranges::find_if_not(codePoints, text::isWhitespace) - codePoints.begin();
    text::appendCodePoint(spaced, spaces > 1 ? U' ' : codePoints.front());
    codePoints.remove_prefix(spaces > 1 ? static_cast<std::size_t>(spaces) : 1);
  }
  return std::string(text::trim(spaced));
}

std::string withoutTagMarks(std::string_view value) {
  std::u32string codePoints = text::codePoints(value);
  std::ranges::replace_if(codePoints, breaksTag, U' ');
  return singleSpaced(codePoints);
}

}  // namespace bombowa::engine
