#include <algorithm>

#include "assist/describe.h"
#include "assist/snippet.h"
#include "assist/suggesters.h"
#include "format/format.h"
#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

class ValueSuggester {
 public:
  ValueSuggester(Hole& hole, std::string_view begun) : hole_(hole), begun_(begun) {}

  std::vector<Suggestion> run(const Described& described) && {
    if (described.tagged != nullptr) {
      addTags(*described.tagged);
    } else if (described.shape != nullptr) {
      for (const format::Shape* option : optionsOf(*described.shape)) add(*option);
    } else {
      // An unchecked block has no format description, but it may still refer to ids.
      addNames({});
    }
    return std::move(found_);
  }

 private:
  void add(const format::Shape& shape) {
    using enum format::Form;
    switch (shape.form) {
      case Boolean:
        if (shape.max > 0) addWord("true", "true");
        if (shape.min < 1) addWord("false", "false");
        break;
      case Number:
      case Integer:
        if (shape.min == shape.max) addWord(valueSnippet(shape), valueSnippet(shape));
        break;
      case Word:
        for (const std::string_view word : format::wordsOf(shape)) addWord(word, jsonString(word));
        break;
      case Anything:
      case Text: addNames(shape); break;
      case Tagged:
        for (const format::Shape& variant : shape.options) {
          addStructure(text::concat({"{ ", shape.words, ": ", variant.tag, " }"}), variant);
        }
        break;
      case List:
      case Pair: addStructure("[ … ]", shape); break;
      default: addStructure(sketch(shape), shape);
    }
  }

  static std::string sketch(const format::Shape& object) {
    const auto required = format::keyNames(object, object.bitsOf(format::Presence::Required));
    if (!required.empty()) return "{ " + text::join(required, ", ") + " }";
    const auto choices = format::keyNames(object, object.bitsOf(format::Presence::OneOf));
    if (choices.size() < 2) return "{ … }";
    return text::concat({"{ ", choices[0], " | ", choices[1], choices.size() > 2 ? " | … }" : " }"});
  }

  void addStructure(std::string label, const format::Shape& shape) {
    found_.push_back({.kind = Suggestion::Kind::Structure,
                      .label = std::move(label),
                      .snippet = valueSnippet(shape),
                      .minor = shape.minor});
  }

  void addWord(std::string_view label, std::string json) {
    if (hole_.affords(1) && hole_.objectionTo(json)) return;
    found_.push_back({.kind = Suggestion::Kind::Word, .label = std::string(label), .snippet = std::move(json)});
  }

  /// Suggests each tag together with the keys that its variant requires.
  void addTags(const format::Shape& tagged) {
    for (const format::Shape& variant : tagged.options) {
      std::vector<std::string> parts = missingMembers(variant, hole_.value().parent());
      parts.insert(parts.begin(), jsonString(variant.tag));
      found_.push_back({.kind = Suggestion::Kind::Word,
                        .label = std::string(variant.tag),
                        .snippet = text::join(parts, ", "),
                        .minor = variant.minor});
    }
  }

  void addNames(const format::Shape& shape) {
    const bool isPath = shape.rule == format::TextRule::EntryPath;
    const std::size_t slash = begun_.find('/');
    if (isPath && slash == begun_.npos) {
      for (const NameLog::Offer& catalog : hole_.offersFor(text::concat({"\"", NameLog::kHole, "/x\""}))) {
        found_.push_back({.kind = Suggestion::Kind::Name,
                          .label = catalog.name + "/",
                          .snippet = text::concat({"\"", catalog.name, "/", stopAround(""), "\""}),
                          .detail = catalog.label});
      }
      return;
    }
    const std::string start(isPath ? begun_.substr(0, slash + 1) : "");
    for (Suggestion& name : suggestNames(hole_, "\"" + start, "\"")) {
      name.label.insert(0, start);
      found_.push_back(std::move(name));
    }
  }

  Hole& hole_;
  std::string_view begun_;
  std::vector<Suggestion> found_;
};

}  // namespace

std::vector<Suggestion> suggestNames(Hole& hole, std::string_view before, std::string_view after) {
  const auto offers = hole.offersFor(text::concat({before, NameLog::kHole, after}));
  const bool tried = hole.affords(offers.size());
  std::vector<Suggestion> found;
  for (const NameLog::Offer& offer : offers) {
    std::string filling = text::concat({before, escaped(offer.name), after});
    if (tried && hole.objectionTo(filling)) continue;
    found.push_back({.kind = Suggestion::Kind::Name,
                     .label = offer.name,
                     .snippet = std::move(filling),
                     .detail = offer.label == offer.name ? "" : offer.label});
  }
  return found;
}

std::vector<Suggestion> suggestValues(const format::Shape& root, Hole& hole, std::string_view begun) {
  return ValueSuggester(hole, begun).run(describe(root, hole.value()));
}

}  // namespace bombowa::ruleset::assist
