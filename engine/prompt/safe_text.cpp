#include "prompt/safe_text.h"

#include <algorithm>

#include "base/plain_text.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kLongestSafeText = 80;

}  // namespace

std::string safeText(std::string_view text) {
  constexpr std::u32string_view kDeleted = U"{}[]<>";
  std::u32string safe = text::codePoints(text);
  std::ranges::replace_if(safe, isControl, U' ');
  std::erase_if(safe, [&](char32_t codePoint) { return kDeleted.contains(codePoint); });
  return std::string(text::cutUtf16(singleSpaced(safe), kLongestSafeText));
}

}  // namespace bombowa::engine
