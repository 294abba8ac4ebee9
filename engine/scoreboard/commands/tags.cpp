#include <array>
#include <set>
#include <vector>

#include "scoreboard/commands/forms.h"
#include "scoreboard/run/call.h"

namespace bombowa::scoreboard {
namespace {

Result add(Call& call) {
  const Holders holders = call.holdersOf(call.entities(0));
  if (holders.empty()) return std::nullopt;
  const Word& tag = call.argument<Word>(1);
  std::vector<Holder*> changed;
  for (Holder* holder : holders) {
    if (!call.afford(tag.text.size())) return std::nullopt;
    if (holder->tags.size() < kMaxTags && holder->tags.insert(tag.text).second) changed.push_back(holder);
  }
  if (changed.empty()) {
    const Problem problem = holders.front()->tags.contains(tag.text) ? Problem::AlreadyTagged : Problem::TooManyTags;
    return call.fail(problem, tag.at, call.typed(0).text, tag.text, kMaxTags);
  }
  call.tellAbout(changed, Note::Tagged, Note::TaggedMany, tag.text);
  return countOf(changed.size());
}

Result remove(Call& call) {
  const Holders holders = call.holdersOf(call.entities(0));
  if (holders.empty()) return std::nullopt;
  const Word& tag = call.argument<Word>(1);
  std::vector<Holder*> changed;
  for (Holder* holder : holders) {
    if (holder->tags.erase(tag.text) == 0) continue;
    changed.push_back(holder);
    call.state().mayBeBlank(*holder);
  }
  if (changed.empty()) return call.fail(Problem::NotTagged, tag.at, call.typed(0).text, tag.text);
  call.tellAbout(changed, Note::Untagged, Note::UntaggedMany, tag.text);
  return countOf(changed.size());
}

Result list(Call& call) {
  const Holders holders = call.holdersOf(call.entities(0));
  if (holders.empty()) return std::nullopt;
  std::set<std::string_view> tags;
  for (const Holder* holder : holders) {
    if (!call.afford(holder->tags.size())) return std::nullopt;
    tags.insert(holder->tags.begin(), holder->tags.end());
  }
  return call.tellList({tags.begin(), tags.end()}, Note::Tags, Note::NoTags, call.typed(0).text);
}

constexpr std::string_view kAdd = "Marks entities, so that tag= can select them.";
constexpr std::string_view kRemove = "Takes a tag off entities.";
constexpr std::string_view kList = "Names the tags that entities have.";

constexpr std::array kForms{
    Form{"tag <entities> add <tag>", kAdd, add},
    Form{"tag <entities> remove <tag>", kRemove, remove},
    Form{"tag <entities> list", kList, list},
    Form{"scoreboard players tag <entities> add <tag:legacy>", kAdd, add},
    Form{"scoreboard players tag <entities> remove <tag:legacy>", kRemove, remove},
    Form{"scoreboard players tag <entities> list", kList, list},
};

}  // namespace

std::span<const Form> tagForms() { return kForms; }

}  // namespace bombowa::scoreboard
