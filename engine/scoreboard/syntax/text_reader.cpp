#include "scoreboard/syntax/text_reader.h"

#include <algorithm>
#include <utility>

#include "json/document.h"
#include "scoreboard/syntax/messages.h"
#include "scoreboard/syntax/selector_reader.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

TextPart literalPart(std::string_view text, const Style& style = {}) {
  TextPart part;
  part.literal = text;
  part.style = style;
  return part;
}

bool isColor(std::string_view name) {
  constexpr std::string_view kHexExample = "#rrggbb";
  if (name.size() == kHexExample.size() && name.front() == '#') {
    return name.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
  }
  return std::ranges::contains(kColorNames, name);
}

/// Older versions pass over a colour that they do not know, and take "true" in quotes.
Style styled(json::Value component, Style style) {
  const std::string_view color = component["color"].string();
  if (isColor(color)) style.color = color;
  if (color == "reset") style.color.clear();
  unsigned bit = 1;
  for (const std::string_view name : kFormatNames) {
    if (const json::Value flag = component[name]) {
      const bool on = flag.boolean() || flag.string() == "true";
      style.formats = static_cast<std::uint8_t>(on ? style.formats | bit : style.formats & ~bit);
    }
    bit <<= 1U;
  }
  return style;
}

/// Flattens a tree of components into parts that each carry their whole style.
class ComponentReader {
 public:
  explicit ComponentReader(Token source) : source_(source) {}

  Parsed<Text> read(json::Value root) {
    if (!root.isString() && !root.isArray() && !root.isObject()) return refuse(problem::kBadText, tokenOf(root));
    return add(root, {}).transform([&](const Style&) { return std::move(parts_); });
  }

 private:
  [[nodiscard]] Token tokenOf(json::Value value) const {
    const text::Span span = value.span();
    return {.text = source_.text.substr(span.begin, span.end - span.begin), .at = source_.at + span.begin};
  }

  /// Adds a component, and returns the style that its children inherit. The JSON reader has limited the depth.
  Parsed<Style> add(json::Value component, const Style& inherited) {
    if (component.isArray()) return addList(component, inherited, true);
    if (!component.isObject()) return addLiteral(component, inherited).transform([&] { return inherited; });

    const Style style = styled(component, inherited);
    if (auto added = addContent(component, style); !added) return std::unexpected(std::move(added).error());
    const json::Value extra = component["extra"];
    return extra ? addList(extra, style, false) : style;
  }

  Parsed<Style> addList(json::Value list, Style style, bool firstSetsStyle) {
    if (!list.isArray() || list.size() == 0) return refuse(problem::kBadText, tokenOf(list));
    for (const json::Value element : list) {
      auto own = add(element, style);
      if (!own) return own;
      if (std::exchange(firstSetsStyle, false)) style = *own;
    }
    return style;
  }

  Parsed<void> addLiteral(json::Value value, const Style& style) {
    if (value.isNull() || value.isArray() || value.isObject()) return refuse(problem::kBadText, tokenOf(value));
    parts_.push_back(literalPart(value.isString() ? value.string() : tokenOf(value).text, style));
    return {};
  }

  Parsed<void> addContent(json::Value component, const Style& style) {
    if (const json::Value literal = component["text"]) return addLiteral(literal, style);
    const json::Value score = component["score"];
    const json::Value who = score ? score["name"] : component["selector"];
    if (!who.isString() || (score && !score["objective"].isString())) {
      return refuse(problem::kBadText, tokenOf(component));
    }
    return targetsIn(who).transform([&](Targets targets) {
      parts_.push_back({.kind = score ? TextPart::Kind::Score : TextPart::Kind::Names,
                        .literal = {},
                        .targets = std::move(targets),
                        .objective = {.text = std::string(score["objective"].string())},
                        .style = style});
    });
  }

  [[nodiscard]] Parsed<Targets> targetsIn(json::Value string) const {
    const Token inside{.text = string.string(), .at = tokenOf(string).at + 1};
    Cursor cursor(inside);
    auto targets = readTargets(cursor);
    if (!targets || cursor.atEnd()) return targets;
    if (targets->selector) return refuse(problem::kSurplusArgument, cursor.rest());
    // Only here can a name hold spaces.
    targets->name.text = inside.text;
    targets->everyone = false;
    return targets;
  }

  Token source_;
  Text parts_;
};

/// Whether a selector starts here. It must stand alone: `@everyone` and `ada@a.example` are plain words.
bool atSelector(const Cursor& cursor, char before) {
  const auto inWord = [](char byte) { return text::isAsciiLetter(byte) || text::isAsciiDigit(byte) || byte == '_'; };
  return cursor.peek() == '@' && kSelectorLetters.contains(cursor.peek(1)) && !inWord(cursor.peek(2)) &&
         !inWord(before);
}

}  // namespace

Parsed<Text> readJsonText(Cursor& cursor) {
  const Token source = cursor.rest();
  const auto document = json::Document::parse(source.text);
  if (!document) {
    const Token rest = source.from(std::min<std::size_t>(document.error().offset, source.text.size()));
    if (document.error().fault != json::Fault::TooDeep) return refuse(problem::kBadJson, rest);
    return refuse(problem::kTextTooDeep, rest, std::to_string(json::Limits{}.depth));
  }
  return ComponentReader(source).read(document->root());
}

Parsed<Text> readPlainText(Cursor& cursor) { return Text{literalPart(cursor.rest().text)}; }

Parsed<Text> readJsonOrPlainText(Cursor& cursor) {
  const bool isJson = std::string_view("\"[{").contains(cursor.peek()) &&
                      json::Document::parse(withoutBlanks(cursor.ahead().text)).has_value();
  return isJson ? readJsonText(cursor) : readPlainText(cursor);
}

Parsed<Text> readMessage(Cursor& cursor) {
  Cursor message(cursor.rest());
  Text parts{literalPart("")};
  for (char before = ' '; !message.atEnd();) {
    if (!atSelector(message, before)) {
      before = message.peek();
      parts.back().literal += before;
      message.advance();
      continue;
    }
    auto targets = readTargets(message);
    if (!targets) return std::unexpected(std::move(targets).error());
    parts.emplace_back().kind = TextPart::Kind::Names;
    parts.back().targets = *std::move(targets);
    parts.emplace_back();
  }
  return parts;
}

}  // namespace bombowa::scoreboard
