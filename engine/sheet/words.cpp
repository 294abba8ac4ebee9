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

}  // namespace

bool holdsWholePhrase(std::string_view text, std::string_view phrase) {
  const std::u32string whole = evenlySpaced(text);
  const std::u32string wanted = evenlySpaced(text::trim(phrase));
  for (std::size_t begin = 0, end = wanted.size(); end <= whole.size(); ++begin, ++end) {
    const std::u32string_view part = std::u32string_view(whole).substr(begin, wanted.size());
    if (!std::ranges::equal(part, wanted, text::equalIgnoringCase)) continue;
    const bool letterBefore = begin > 0 && text::isLetter(whole[begin - 1]);
    const bool letterAfter = end < whole.size() && text::isLetter(whole[end]);
    if (!letterBefore && !letterAfter) return true;
  }
  return false;
}

std::string checkName(std::string_view name) {
  std::string plain;
  for (const char byte : text::comparableName(name)) {
    if (text::isAsciiLetter(byte) || text::isAsciiDigit(byte)) {
      plain += byte;
    } else if (!plain.ends_with(' ')) {
      plain += ' ';
    }
  }
  return std::string(text::trim(plain));
}

}  // namespace bombowa::engine
