#include "assist/describe.h"

#include <algorithm>

#include "check/scalars.h"
#include "format/format.h"

namespace bombowa::ruleset::assist {
namespace {

const format::Shape* variantOf(const format::Shape& tagged, json::Value object) {
  const format::Shape* const found =
      std::ranges::find(tagged.options, object[tagged.words].string(), &format::Shape::tag);
  return found == tagged.options.end() ? nullptr : found;
}

int keysKnownTo(const format::Shape& shape, json::Value object) {
  int known = 0;
  for (const json::Value member : object) known += format::findKey(shape, member.key()) == nullptr ? 0 : 1;
  return known;
}

const format::Shape* taggedAmong(const format::Shape& shape, std::string_view tagKey) {
  for (const format::Shape* option : optionsOf(shape)) {
    if (option->form == format::Form::Tagged && option->words == tagKey) return option;
  }
  return nullptr;
}

}  // namespace

std::vector<const format::Shape*> optionsOf(const format::Shape& shape) {
  if (shape.form != format::Form::Either) return {&shape};
  std::vector<const format::Shape*> options;
  for (const format::Shape& option : shape.options) {
    for (const format::Shape* inner : optionsOf(option)) options.push_back(inner);
  }
  return options;
}

std::vector<const format::Shape*> readingsOf(const format::Shape& shape, json::Value container) {
  std::vector<const format::Shape*> best;
  int mostKnown = 0;
  for (const format::Shape* option : optionsOf(shape)) {
    if (!admits(*option, container.type())) continue;
    const format::Shape* const variant = option->form == format::Form::Tagged ? variantOf(*option, container) : nullptr;
    const format::Shape* const reading = variant == nullptr ? option : variant;
    const int known = shape.form == format::Form::Either ? keysKnownTo(*reading, container) : 0;
    if (known > mostKnown) best.clear();
    mostKnown = std::max(mostKnown, known);
    if (known == mostKnown) best.push_back(reading);
  }
  return best;
}

// Recursion is as deep as the document, which the parser limits.
Described describe(const format::Shape& root, json::Value value) {
  const json::Value parent = value.parent();
  if (!parent) return {.shape = &root};
  const format::Shape* const outer = describe(root, parent).shape;
  if (outer == nullptr || value.key() == "$comment") return {};
  for (const format::Shape* reading : readingsOf(*outer, parent)) {
    if (reading->form == format::Form::Pair && parent.at(0) == value) return {.shape = reading->first};
    if (reading->element != nullptr) return {.shape = reading->element};
    if (const format::Key* const key = format::findKey(*reading, value.key())) {
      return {.shape = &key->shape, .key = key, .tagged = taggedAmong(*outer, key->name)};
    }
  }
  return {};
}

std::optional<Help> helpAt(const Source& source, std::size_t offset) {
  const auto draft = Draft::of(source.text);
  if (!draft) return std::nullopt;
  const std::uint32_t at = draft->inward(offset);
  const json::Value value = valueAround(draft->root(), at);
  const bool onKey = value.parent().isObject() && at < value.span().begin;
  if (!value.parent() || (!onKey && value.size() > 0)) return std::nullopt;

  Help help{.span = draft->outward(onKey ? value.keySpan() : value.span()),
            .described = describe(*source.shape, value)};
  if (help.described.shape == nullptr) return std::nullopt;
  if (help.described.tagged != nullptr) {
    if (const format::Shape* const variant = variantOf(*help.described.tagged, value.parent()))
      help.minor = variant->minor;
  }
  for (json::Value outer = value; outer; outer = outer.parent()) {
    const Described around = describe(*source.shape, outer);
    if (around.shape == nullptr) continue;
    for (const format::Shape* reading : readingsOf(*around.shape, outer))
      help.minor = std::max(help.minor, reading->minor);
    if (around.key == nullptr) continue;
    help.minor = std::max(help.minor, around.key->minor);
    help.depth = std::max(help.depth, around.key->depth);
    if (help.described.key != nullptr) continue;
    help.described.key = around.key;
    help.isElement = true;
  }
  return help;
}

}  // namespace bombowa::ruleset::assist
