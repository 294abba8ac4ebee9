#include "table/readdress.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "sheet/who.h"
#include "tags/attributes.h"
#include "tags/finder.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// The `who` to add to a tag that has left this receipt. Empty if the tag needs none.
std::string whoFor(const Table& table, const Attributes& request, const Attributes& receipt) {
  const std::string_view reached = receipt.trimmed("who");
  if (reached.empty() || reached == "party" || receipt.trimmed("result") != "ok") return {};
  const auto& characters = table.state().characters;
  const auto& cards = table.record().cards;
  // A slot is the key of the name under which its character joined.
  const auto joinedSo =
      static_cast<std::size_t>(std::ranges::find(cards, characterKey(reached), &Card::slot) - cards.begin());
  const std::size_t place = findCharacter(characters, reached).value_or(joinedSo);
  const std::string_view asked = request.trimmed("who");
  if (place == cards.size()) return std::string(reached);
  return (asked.empty() ? 0 : findAddressed(characters, asked)) == place ? "" : characters[place].key;
}

}  // namespace

std::string readdressed(const Table& table, const Swipe& swipe) {
  std::string reply;
  std::size_t done = 0;
  auto receipt = findTag(swipe.text, TagKind::Sheet);
  for (auto tag = findTag(swipe.reply, TagKind::Sheet); tag && receipt;
       tag = findTag(swipe.reply, TagKind::Sheet, done)) {
    const std::string who =
        whoFor(table, Attributes(tag->body, BareValue::UpToNextAttribute), Attributes(receipt->body));
    reply += swipe.reply.substr(done, tag->end - 1 - done);
    // Of two attributes with one key, the last counts.
    reply += who.empty() ? "]" : text::concat({" who=\"", who, "\"]"});
    done = tag->end;
    receipt = findTag(swipe.text, TagKind::Sheet, receipt->end);
  }
  return reply + swipe.reply.substr(done);
}

}  // namespace bombowa::engine
