#include "prompt/safe_text.h"

#include "tags/receipt.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kLongestSafeText = 80;

}  // namespace

std::string safeText(std::string_view text) {
  constexpr std::u32string_view kDeleted = U"{}[]<>";
  std::u32string safe;
  for (const char32_t written : text::codePoints(text)) {
    const char32_t codePoint = isControl(written) ? U' ' : written;
    if (kDeleted.contains(codePoint)) continue;
    if (text::isWhitespace(codePoint) && !safe.empty() && text::isWhitespace(safe.back())) {
      safe.back() = U' ';
    } else {
      safe += codePoint;
    }
  }
  std::string encoded;
  for (const char32_t codePoint : safe) text::appendCodePoint(encoded, codePoint);
  return std::string(text::cutUtf16(text::trim(encoded), kLongestSafeText));
}

}  // namespace bombowa::engine
