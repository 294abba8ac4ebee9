#include "assist/completion.h"

#include <algorithm>

#include "assist/describe.h"
#include "assist/snippet.h"
#include "assist/suggesters.h"
#include "json/tokens.h"
#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

/// The token being typed, and its neighbours.
struct Surroundings {
  std::optional<json::Token> before, typed, after;
  bool inComment = false;
};

/// Detects an unclosed string. Its opening quote pairs up with the next quote on the line, if there is one.
bool lacksClosingQuote(std::string_view text, const json::Token& token) {
  if (token.kind != json::Token::Kind::String) return false;
  return token.closing == 0 || (token.span.end < text.size() && text::isAsciiLetter(text[token.span.end]));
}

Surroundings surroundingsOf(std::string_view text, std::size_t cursor) {
  Surroundings found;
  std::size_t rest = cursor;
  for (json::Token token : json::tokensOf(text.substr(0, text.find('\n', cursor)))) {
    if (token.span.begin > cursor) break;
    const bool followsColon = found.before && found.before->kind == json::Token::Kind::Colon;
    // When the cursor is just past a finished value, complete the next member.
    const bool isFinished = token.closing > 0 || text::isAsciiDigit(text[token.span.begin]);
    const bool isPassed = followsColon && isFinished && token.span.end == cursor;
    if (token.isScalar() && !isPassed && token.span.end >= cursor && (token.span.begin < cursor || followsColon)) {
      if (token.span.begin < cursor && lacksClosingQuote(text, token))
        token.span.end = static_cast<std::uint32_t>(cursor);
      found.typed = token;
      rest = token.span.end;
      break;
    }
    if (token.span.begin == cursor) break;
    found.inComment = token.kind == json::Token::Kind::Comment && token.span.end >= cursor;
    if (!token.isNoise()) found.before = token;
  }
  // Only the next token is needed, and it is usually close by.
  constexpr std::size_t kLookAhead = 4096;
  const std::vector<json::Token> following = json::tokensOf(text.substr(0, rest + kLookAhead), rest);
  const auto next = std::ranges::find_if_not(following, &json::Token::isNoise);
  if (next != following.end()) found.after = *next;
  return found;
}

/// Returns the white space to put before a new item. The item gets its own line if the previous one has one, or if it
/// is the second object in a list.
std::string_view gapBefore(const Hole& hole) {
  json::Value previous;
  for (const json::Value sibling : hole.value().parent()) {
    if (sibling == hole.value()) break;
    previous = sibling;
  }
  if (previous && startsLine(hole.text(), startOf(previous))) return "\n";
  return previous.isObject() && !hole.isKey() ? "\n\t" : " ";
}

void addSeparators(Completions& found, const Surroundings& around, const Hole& hole) {
  using Kind = json::Token::Kind;
  const auto& [before, typed, after, inComment] = around;
  if (after && (after->isScalar() || after->kind == Kind::Open)) {
    for (Suggestion& suggestion : found.suggestions) suggestion.snippet += ',';
  }
  const bool followsItem = before && (before->isScalar() || before->kind == Kind::Close);
  if (followsItem && (hole.isKey() || hole.value().parent().isArray())) found.commaAt = before->span.end;
  if (found.commaAt == found.replaced.begin) {
    for (Suggestion& suggestion : found.suggestions) suggestion.snippet.insert(0, gapBefore(hole));
  }
}

/// Escapes a snippet for a JSON string. Unlike escaped(), it keeps the markers around the parts to fill in.
std::string escapedSnippet(std::string_view snippet) {
  std::string result;
  for (const char byte : snippet) result += byte == '"' || byte == '\\' ? std::string{'\\', byte} : std::string{byte};
  return result;
}

/// Returns the shape of the value at the cursor if the format can complete inside strings, and otherwise null.
const format::Shape* shapeForInnerText(const Source& source, const Hole& hole) {
  return source.completeWithin && !hole.isKey() ? describe(*source.shape, hole.value()).shape : nullptr;
}

std::optional<Completions> completionsWithin(const Source& source, const format::Shape& shape, const json::Token& typed,
                                             std::size_t cursor) {
  const text::Span content = typed.content();
  if (typed.opening != 1 || !touches(content, cursor)) return std::nullopt;
  const auto upTo = [&](std::size_t end) {
    return json::Document::parse(text::concat({"\"", source.text.substr(content.begin, end - content.begin), "\""}));
  };
  const auto whole = upTo(content.end);
  const auto before = upTo(cursor);
  if (!whole || !before) return std::nullopt;
  auto found = source.completeWithin(shape, whole->root().string(), before->root().string().size());
  if (!found) return std::nullopt;
  for (std::uint32_t* offset : {&found->replaced.begin, &found->replaced.end, &found->typedFrom}) {
    *offset = json::offsetInSource(source.text, json::spanFrom(typed.span.begin, content.end + 1), *offset);
  }
  for (Suggestion& suggestion : found->suggestions) suggestion.snippet = escapedSnippet(suggestion.snippet);
  return found;
}

}  // namespace

Completions completionsAt(const Source& source, std::size_t cursor, std::string_view lastParsed) {
  cursor = std::min(cursor, source.text.size());
  const Surroundings around = surroundingsOf(source.text, cursor);
  const std::optional<json::Token>& typed = around.typed;
  Completions found{.replaced = typed ? typed->span : json::spanFrom(cursor, cursor)};
  found.typedFrom = static_cast<std::uint32_t>(std::min<std::size_t>(cursor, typed ? typed->content().begin : cursor));
  std::optional<Hole> hole = around.inComment ? std::nullopt : Hole::in(source, found.replaced);
  if (!hole) return found;
  const format::Shape* const inner = shapeForInnerText(source, *hole);
  if (typed && inner != nullptr) {
    if (auto within = completionsWithin(source, *inner, *typed, cursor)) return *std::move(within);
  }

  const bool hasValue = hole->isKey() && around.after && around.after->kind == json::Token::Kind::Colon;
  const std::string_view begun = source.text.substr(found.typedFrom, cursor - found.typedFrom);
  const auto suggest = [&](Hole& at) {
    return at.isKey() ? suggestKeys(*source.shape, at, hasValue) : suggestValues(*source.shape, at, begun);
  };
  found.suggestions = suggest(*hole);
  if (found.suggestions.empty() && !lastParsed.empty() && lastParsed != source.text) {
    const auto last = Draft::of(lastParsed);
    if (auto moved = last ? hole->movedInto(last->root(), last->text()) : std::nullopt)
      found.suggestions = suggest(*moved);
  }
  if (!typed && inner != nullptr && source.completeWithin(*inner, "", 0)) {
    found.suggestions.insert(
        found.suggestions.begin(),
        {.kind = Suggestion::Kind::Structure, .label = R"("…")", .snippet = '"' + stopAround("") + '"'});
  }
  addSeparators(found, around, *hole);
  return found;
}

}  // namespace bombowa::ruleset::assist
