#include <algorithm>

#include "assist/describe.h"
#include "assist/snippet.h"
#include "assist/suggesters.h"
#include "format/format.h"
#include "read/messages.h"
#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

bool isChoice(const format::Key& key) {
  return key.presence == format::Presence::OneOf || key.presence == format::Presence::AnotherOneOf;
}

/// Returns whether the key can be added: it is not written yet, and no written key excludes it.
bool isOpen(const format::Key& key, const format::Shape& owner, json::Value object) {
  const auto displaces = [&](const format::Key& other) {
    return (&other == &key || (isChoice(key) && other.presence == key.presence)) && object[other.name];
  };
  return std::ranges::none_of(owner.keys, displaces);
}

/// Returns whether any id could be the key's value. One of several alternative keys is offered only if so.
bool namesSomething(const format::Key& key, Hole& hole) {
  const std::string start = jsonString(key.name) + ": ";
  const auto offers = hole.offersFor(start + jsonString(NameLog::kHole));
  return std::ranges::any_of(offers, [&](const NameLog::Offer& offer) {
    return !hole.affords(1) || !hole.objectionTo(start + jsonString(offer.name));
  });
}

std::optional<Suggestion> suggestKey(const format::Key& key, const format::Shape& owner, Hole& hole, bool tried) {
  const bool required = key.presence == format::Presence::Required && owner.form != format::Form::Overlay;
  Suggestion suggestion{.kind = required ? Suggestion::Kind::RequiredKey : Suggestion::Kind::Key,
                        .label = std::string(key.name),
                        .snippet = memberSnippet(key),
                        .help = key.help,
                        .minor = key.minor};
  if (required) return suggestion;
  if (isChoice(key) && key.shape.rule == format::TextRule::Id) {
    return namesSomething(key, hole) ? std::optional{suggestion} : std::nullopt;
  }
  const auto objection = tried || isChoice(key) ? hole.objectionTo(memberSnippet(key, Filling::Sample)) : std::nullopt;
  if (!objection) return suggestion;
  // Two keys may need each other, so a key is offered even while its partner is missing.
  if (objection->problem != problem::kNeedsKey) return std::nullopt;
  suggestion.needs = objection->problem.arguments().back();
  return suggestion;
}

void addEntryKeys(const format::Shape& map, Hole& hole, bool hasValue, std::vector<Suggestion>& found) {
  const std::string value = hasValue ? hole.valueText() : valueSnippet(*map.element, Filling::Sample);
  std::vector<Suggestion> keys = suggestNames(hole, "\"", "\": " + value);
  for (Suggestion& key : keys) {
    if (hole.value().parent()[key.label]) continue;
    key.snippet = jsonString(key.label) + (hasValue ? "" : ": " + valueSnippet(*map.element));
    found.push_back(std::move(key));
  }
}

void addAllMissing(const format::Shape& shape, json::Value object, std::vector<Suggestion>& found) {
  const std::vector<std::string> members = missingMembers(shape, object);
  if (members.size() < 2) return;
  std::vector<std::string_view> names = format::keyNames(shape, shape.bitsOf(format::Presence::Required));
  std::erase_if(names, [&](std::string_view name) { return static_cast<bool>(object[name]); });
  const bool isLong = std::ranges::any_of(members, [](const std::string& member) { return member.contains('{'); });
  found.push_back({.kind = Suggestion::Kind::Structure,
                   .label = text::join(names, ", "),
                   .snippet = text::join(members, isLong ? ",\n" : ", ")});
}

}  // namespace

std::vector<Suggestion> suggestKeys(const format::Shape& root, Hole& hole, bool hasValue) {
  const json::Value object = hole.value().parent();
  const format::Shape* const shape = describe(root, object).shape;
  std::vector<Suggestion> found;
  if (shape == nullptr) return found;
  for (const format::Shape* reading : readingsOf(*shape, object)) {
    if (reading->form == format::Form::Map) addEntryKeys(*reading, hole, hasValue, found);
    const bool tried = hole.affords(reading->keys.size);
    for (const format::Key& key : reading->keys) {
      if (!isOpen(key, *reading, object) || std::ranges::find(found, key.name, &Suggestion::label) != found.end())
        continue;
      std::optional<Suggestion> suggestion = suggestKey(key, *reading, hole, tried);
      if (suggestion && hasValue) suggestion->snippet = jsonString(key.name);
      if (suggestion) found.push_back(*std::move(suggestion));
    }
    if (!hasValue) addAllMissing(*reading, object, found);
  }
  return found;
}

}  // namespace bombowa::ruleset::assist
