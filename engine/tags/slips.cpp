#include "tags/slips.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "tags/attributes.h"
#include "tags/finder.h"
#include "tags/messages.h"
#include "tags/receipt.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::size_t kLongestSlip = 200;

/// Where the tag's name ends, if `text` opens with a bracket and that name in any spelling, such as "[ Skill-Check".
std::optional<std::size_t> endOfLooseName(std::string_view text, TagKind kind) {
  std::size_t at = 1;
  for (const char letter : tagName(kind)) {
    if (letter == '_') continue;
    at = text.find_first_not_of(" _-", at);
    if (at == std::string_view::npos || text::asciiLower(text[at]) != letter) return std::nullopt;
    ++at;
  }
  return at < text.size() && isWordCharacter(text[at]) ? std::nullopt : std::optional{at};
}

/// `rest` runs from the opening bracket to the end of the reply. Returns an empty phrase for a sound tag.
Phrase causeOfSlip(std::string_view rest, std::size_t nameEnd, TagKind kind) {
  const std::string opener = text::concat({"[", tagName(kind), ":"});
  if (!bodyAfterOpener(rest, 0, kind)) {
    const std::size_t next = rest.find_first_not_of(' ', nameEnd);
    return rest[next] == ':' ? fault::kMisspeltOpener(rest.substr(0, next + 1), opener) : fault::kNoColon(opener);
  }
  const std::size_t closing = rest.find(']');
  if (closing == std::string_view::npos) return fault::kUnclosedTag;
  if (holdsTag(rest.substr(1, closing))) return fault::kRunsIntoNext;
  const auto tag = findTag(rest.substr(0, closing + 1), kind);
  return tag && tag->begin == 0 ? Phrase() : fault::kTagTooLong(longestBodyOf(kind));
}

}  // namespace

std::vector<Slip> slipsIn(std::string_view reply) {
  std::vector<Slip> slips;
  for (std::size_t at = reply.find('['); at != std::string_view::npos; at = reply.find('[', at + 1)) {
    if (slips.size() >= kMostTagsOfAKind) break;
    const std::string_view rest = reply.substr(at);
    for (const TagKind kind : kTagKinds) {
      const auto nameEnd = endOfLooseName(rest, kind);
      if (!nameEnd) continue;
      const std::size_t end = std::min(rest.find_first_of("[]\r\n", 1), rest.size());
      const std::string_view written = rest.substr(0, rest.substr(end).starts_with(']') ? end + 1 : end);
      // Without an attribute it is prose, such as "[clock tower]".
      if (!written.contains('=')) continue;
      const Phrase cause = causeOfSlip(rest, *nameEnd, kind);
      if (!cause.empty()) slips.push_back({.text = text::excerpt(written, kLongestSlip), .cause = cause});
    }
  }
  return slips;
}

}  // namespace bombowa::engine
