#include "base/look_alike.h"

#include <algorithm>

#include "base/messages.h"
#include "base/plain_text.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bombowa::engine {
namespace {

/// Normalises a name, so that two names which look identical give the same string.
std::string appearanceOf(std::string_view name) {
  constexpr std::u32string_view kInvisible = U"\u00AD\u200B\u200E\u200F\u2060\uFEFF";
  std::u32string seen = text::codePoints(text::isAscii(name) ? std::string(name) : text::nfkd(name));
  std::erase_if(seen, [&](char32_t codePoint) { return kInvisible.contains(codePoint); });
  std::ranges::replace_if(seen, isControl, U' ');
  return text::comparableName(singleSpaced(seen));
}

}  // namespace

Phrase lookAlikeRemark(std::string_view written, std::span<const std::string> names) {
  const std::string appearance = appearanceOf(written);
  const auto found = std::ranges::find_if(names, [&](const std::string& name) {
    return appearanceOf(name) == appearance && !text::sameName(name, written);
  });
  return appearance.empty() || found == names.end() ? Phrase() : words::kOnlyLooksLike(*found);
}

}  // namespace bombowa::engine
