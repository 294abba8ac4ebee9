#include <array>
#include <set>
#include <vector>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/call.h"

namespace bombowa::scoreboard {
namespace {

Result addTag(Call& call) {
  const Holders holders = call.holdersOf(call.entities(0));
  if (holders.empty()) return std::nullopt;
  const Word& tag = call.argument<Word>(1);
  if (!call.hasRoomForText(std::uint64_t{holders.size()} * (tag.text.size() + kBytesAroundText))) return std::nullopt;
  std::vector<Holder*> changed;
  for (Holder* holder : holders) {
    if (!call.afford(tag.text.size())) return std::nullopt;
    if (call.state().tag(*holder, tag.text)) changed.push_back(holder);
  }
  if (changed.empty()) {
    const auto& problem = holders.front()->tags.contains(tag.text) ? problem::kAlreadyTagged : problem::kTooManyTags;
    return call.fail(problem, tag.at, call.typed(0).text, tag.text, kMaxTags);
  }
  call.tellAbout(changed, note::kTagged, note::kTaggedMany, tag.text);
  return countOf(changed.size());
}

Result removeTag(Call& call) {
  const Holders holders = call.holdersOf(call.entities(0));
  if (holders.empty()) return std::nullopt;
  const Word& tag = call.argument<Word>(1);
  std::vector<Holder*> changed;
  for (Holder* holder : holders) {
    if (call.state().untag(*holder, tag.text)) changed.push_back(holder);
  }
  if (changed.empty()) return call.fail(problem::kNotTagged, tag.at, call.typed(0).text, tag.text);
  call.tellAbout(changed, note::kUntagged, note::kUntaggedMany, tag.text);
  return countOf(changed.size());
}

Result listTags(Call& call) {
  const Holders holders = call.holdersOf(call.entities(0));
  if (holders.empty()) return std::nullopt;
  std::set<std::string_view> tags;
  for (const Holder* holder : holders) {
    if (!call.afford(holder->tags.size())) return std::nullopt;
    tags.insert(holder->tags.begin(), holder->tags.end());
  }
  return call.tellList({tags.begin(), tags.end()}, note::kTags, note::kNoTags, call.typed(0).text);
}

constexpr Wording kAddTagHelp{"Marks entities, so that tag= can select them.",
                              "Oznacza istoty, by dało się je wybrać przez tag=."};
constexpr Wording kRemoveTagHelp{"Takes a tag off entities.", "Zdejmuje tag z istot."};
constexpr Wording kListTagsHelp{"Names the tags that entities have.", "Wylicza tagi, które mają istoty."};

constexpr std::array kTagForms{
    Form{"tag <entities> add <tag>", kAddTagHelp, addTag},
    Form{"tag <entities> remove <tag>", kRemoveTagHelp, removeTag},
    Form{"tag <entities> list", kListTagsHelp, listTags},
    Form{"scoreboard players tag <entities> add <tag:legacy>", kAddTagHelp, addTag},
    Form{"scoreboard players tag <entities> remove <tag:legacy>", kRemoveTagHelp, removeTag},
    Form{"scoreboard players tag <entities> list", kListTagsHelp, listTags},
};

}  // namespace

std::span<const Form> tagForms() { return kTagForms; }

}  // namespace bombowa::scoreboard
