#include "assist/snippet.h"

#include <algorithm>

#include "assist/edit.h"
#include "format/format.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

std::string filled(std::string_view text, Filling filling) {
  return filling == Filling::Stops ? stopAround(text) : std::string(text);
}

std::string textSnippet(std::string_view sample, Filling filling) {
  return text::concat({"\"", filling == Filling::Stops ? stopAround("") : sample, "\""});
}

/// Puts the items in brackets: on one line if that is short, and otherwise one item on each line.
std::string bracketed(char opener, const std::vector<std::string>& items) {
  constexpr std::size_t kLongestLine = 110;
  const std::string flat = text::join(items, ", ");
  if (flat.size() <= kLongestLine && !flat.contains('\n')) return opener == '{' ? "{ " + flat + " }" : "[" + flat + "]";
  std::string broken{opener};
  for (const char byte : "\n" + text::join(items, ",\n")) broken += byte == '\n' ? "\n\t" : std::string{byte};
  return broken + (opener == '{' ? "\n}" : "\n]");
}

std::string numberSnippet(const format::Shape& shape, double wanted, Filling filling) {
  const std::string number = text::numberText(shape.excludesMin ? std::min(shape.min + 1, shape.max)
                                                                : std::clamp(wanted, shape.min, shape.max));
  return shape.min == shape.max ? number : filled(number, filling);
}

std::string objectSnippet(const format::Shape& shape, Filling filling) {
  std::vector<std::string> members = missingMembers(shape, {}, filling);
  if (filling == Filling::Sample) {
    for (const auto set : {format::Presence::OneOf, format::Presence::AnotherOneOf, format::Presence::SomeOf}) {
      const format::Key* const first = std::ranges::find(shape.keys, set, &format::Key::presence);
      if (first != shape.keys.end()) members.push_back(memberSnippet(*first, filling));
    }
  } else if (members.empty()) {
    members.push_back(stopAround(""));
  }
  return bracketed('{', members);
}

}  // namespace

// The recursion ends because it follows only required keys, which form no cycle in the format description.
std::string valueSnippet(const format::Shape& shape, Filling filling) {
  using enum format::Form;
  constexpr double kMostElements = 4;
  switch (shape.form) {
    case Anything: return filled(filling == Filling::Stops ? "" : "null", filling);
    case Boolean: return shape.min == shape.max ? (shape.max > 0 ? "true" : "false") : filled("true", filling);
    case Number:
    case Integer: return numberSnippet(shape, 0, filling);
    case Text:
    case Tag: return textSnippet(shape.rule == format::TextRule::Dice ? "1d6" : "x", filling);
    case Word: {
      // A sample uses the last word, because an item's "count" needs no further key.
      const auto words = format::wordsOf(shape);
      return words.size() == 1 ? jsonString(words.front()) : textSnippet(words.back(), filling);
    }
    case List: {
      const auto count = static_cast<std::size_t>(std::clamp(shape.min, 1.0, kMostElements));
      return bracketed('[', std::vector(count, valueSnippet(*shape.element, filling)));
    }
    case Pair: return bracketed('[', {valueSnippet(*shape.first, filling), valueSnippet(*shape.element, filling)});
    case Map: return bracketed('{', {textSnippet("x", filling) + ": " + valueSnippet(*shape.element, filling)});
    case Overlay: return bracketed('{', {filled("", filling)});
    case Tagged: return objectSnippet(filling == Filling::Stops ? shape : shape.options[0], filling);
    case Object: return objectSnippet(shape, filling);
    case Either: {
      const bool allObjects = std::ranges::all_of(shape.options, [](const auto& each) { return each.form == Object; });
      if (filling == Filling::Sample) return valueSnippet(shape.options[0], filling);
      return allObjects ? bracketed('{', {stopAround("")}) : stopAround("");
    }
  }
  return {};
}

std::string memberSnippet(const format::Key& key, Filling filling) {
  const std::string name = jsonString(key.name) + ": ";
  // A required key is inserted automatically, so it needs a value: an empty gap would make the JSON invalid.
  const bool takesFirstForm =
      filling == Filling::Stops && key.presence == format::Presence::Required && key.shape.form == format::Form::Either;
  const format::Shape& shape = takesFirstForm ? key.shape.options[0] : key.shape;
  const bool isNumber = shape.form == format::Form::Number || shape.form == format::Form::Integer;
  // An author who adds a boolean key wants the opposite of its default.
  if (key.shape.form == format::Form::Boolean && key.fallback == "true") return name + filled("false", filling);
  if (!isNumber) return name + valueSnippet(key.shape, filling);
  // Suggest a useful value for a maximum or a count, rather than the lowest one allowed.
  double usual = key.name.starts_with("max") ? 10 : 0;
  if (key.name == "maxLength") usual = 80;
  if (key.name == "count") usual = 1;
  return name + numberSnippet(shape, text::parseNumber(key.fallback).value_or(usual), filling);
}

std::vector<std::string> missingMembers(const format::Shape& shape, json::Value object, Filling filling) {
  std::vector<std::string> members;
  if (shape.form == format::Form::Overlay) return members;
  for (const format::Key& key : shape.keys) {
    const bool needed = key.presence == format::Presence::Required || key.presence == format::Presence::Expected;
    if (!needed || object[key.name]) continue;
    const bool isKnownTag = key.shape.form == format::Form::Tag && !shape.tag.empty();
    members.push_back(isKnownTag ? jsonString(key.name) + ": " + jsonString(shape.tag) : memberSnippet(key, filling));
  }
  return members;
}

std::string stopAround(std::string_view text) { return kStopBegin + std::string(text) + kStopEnd; }

}  // namespace bombowa::ruleset::assist
