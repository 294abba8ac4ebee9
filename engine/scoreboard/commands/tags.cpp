#include <array>
#include <set>
#include <vector>

#include "scoreboard/commands/forms.h"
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
    const Problem problem = holders.front()->tags.contains(tag.text) ? Problem::AlreadyTagged : Problem::TooManyTags;
    return call.fail(problem, tag.at, call.typed(0).text, tag.text, kMaxTags);
  }
  call.tellAbout(changed, Note::Tagged, Note::TaggedMany, tag.text);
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
  if (changed.empty()) return call.fail(Problem::NotTagged, tag.at, call.typed(0).text, tag.text);
  call.tellAbout(changed, Note::Untagged, Note::UntaggedMany, tag.text);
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
  return call.tellList({tags.begin(), tags.end()}, Note::Tags, Note::NoTags, call.typed(0).text);
}

constexpr std::string_view kAddTagHelp = "Marks entities, so that tag= can select them.";
constexpr std::string_view kRemoveTagHelp = "Takes a tag off entities.";
constexpr std::string_view kListTagsHelp = "Names the tags that entities have.";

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
