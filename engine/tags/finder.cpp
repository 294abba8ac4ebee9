#include "tags/finder.h"

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace bombowa::engine {
namespace {

struct Grammar {
  std::string_view name;
  std::size_t longestBody;  ///< In UTF-16 units.
};

constexpr std::array kGrammars{Grammar{"skill_check", SIZE_MAX}, Grammar{"sheet", 1500}, Grammar{"clock", 600}};

const Grammar& grammarOf(TagKind kind) { return kGrammars[static_cast<std::size_t>(kind)]; }

bool fits(std::string_view body, std::size_t longest) {
  // A UTF-16 unit takes one to three bytes, so the size in bytes usually decides without counting.
  return body.size() <= longest || (body.size() / 3 <= longest && text::utf16Length(body) <= longest);
}

}  // namespace

std::string_view tagName(TagKind kind) { return grammarOf(kind).name; }

std::size_t longestBodyOf(TagKind kind) { return grammarOf(kind).longestBody; }

std::optional<std::size_t> bodyAfterOpener(std::string_view text, std::size_t at, TagKind kind) {
  const std::string_view name = tagName(kind);
  const std::size_t colon = at + 1 + name.size();
  if (colon >= text.size() || text[at] != '[' || text[colon] != ':') return std::nullopt;
  return text::equalIgnoringAsciiCase(text.substr(at + 1, name.size()), name) ? std::optional{colon + 1} : std::nullopt;
}

std::optional<FoundTag> findTag(std::string_view text, TagKind kind, std::size_t from) {
  std::size_t closing = 0;
  for (std::size_t at = text.find('[', from); at != std::string_view::npos; at = text.find('[', at + 1)) {
    const std::optional<std::size_t> begin = bodyAfterOpener(text, at, kind);
    if (!begin) continue;
    if (closing < *begin) closing = text.find(']', *begin);
    if (closing == std::string_view::npos) break;
    const std::string_view body = text.substr(*begin, closing - *begin);
    if (fits(body, grammarOf(kind).longestBody)) return FoundTag{.begin = at, .end = closing + 1, .body = body};
  }
  return std::nullopt;
}

bool holdsTag(std::string_view text) {
  return std::ranges::any_of(kTagKinds, [&](TagKind kind) { return findTag(text, kind).has_value(); });
}

}  // namespace bombowa::engine
