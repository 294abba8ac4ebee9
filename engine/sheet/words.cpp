#include "sheet/words.h"

#include <algorithm>

#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::engine {
namespace {

/// Each run of white space becomes one space.
std::u32string evenlySpaced(std::string_view text) {
  std::u32string spaced;
  for (const char32_t codePoint : text::codePoints(text)) {
    if (!text::isWhitespace(codePoint)) {
      spaced += codePoint;
    } else if (!spaced.ends_with(U' ')) {
      spaced += U' ';
    }
  }
  return spaced;
}

/// Compares letters ignoring case. ASCII is handled here, because the Unicode rule calls the host for each pair.
bool sameLetter(char32_t left, char32_t right) {
  if (left >= 0x80 || right >= 0x80) return text::equalIgnoringCase(left, right);
  return text::asciiLower(static_cast<char>(left)) == text::asciiLower(static_cast<char>(right));
}

}  // namespace

bool holdsWholePhrase(std::string_view text, std::string_view phrase) {
  const std::u32string whole = evenlySpaced(text);
  const std::u32string wanted = evenlySpaced(text::trim(phrase));
  for (std::size_t begin = 0, end = wanted.size(); end <= whole.size(); ++begin, ++end) {
    const std::u32string_view part = std::u32string_view(whole).substr(begin, wanted.size());
    if (!std::ranges::equal(part, wanted, sameLetter)) continue;
    const bool letterBefore = begin > 0 && text::isLetter(whole[begin - 1]);
    const bool letterAfter = end < whole.size() && text::isLetter(whole[end]);
    if (!letterBefore && !letterAfter) return true;
  }
  return false;
}

}  // namespace bombowa::engine
