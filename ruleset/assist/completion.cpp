#include "assist/completion.h"

#include <algorithm>

#include "assist/suggestions.h"
#include "json/tokens.h"
#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

/// The token being typed, and its neighbours.
struct Surroundings {
  std::optional<json::Token> before, typed, after;
  bool inComment = false;
};

/// An opening quote whose partner is not typed yet takes the line's next quote for it, or none.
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
    // Just past a finished value, the next member is wanted.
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
  // Only the next token matters, and it is seldom far.
  constexpr std::size_t kLookAhead = 4096;
  const std::vector<json::Token> following = json::tokensOf(text.substr(0, rest + kLookAhead), rest);
  const auto next = std::ranges::find_if_not(following, &json::Token::isNoise);
  if (next != following.end()) found.after = *next;
  return found;
}

}  // namespace

Completions completionsAt(const Source& source, std::size_t cursor, std::string_view lastParsed) {
  using Kind = json::Token::Kind;
  cursor = std::min(cursor, source.text.size());
  const auto [before, typed, after, inComment] = surroundingsOf(source.text, cursor);
  Completions found{.replaced = typed ? typed->span : json::spanFrom(cursor, cursor)};
  found.typedFrom = static_cast<std::uint32_t>(std::min<std::size_t>(cursor, typed ? typed->content().begin : cursor));
  std::optional<Hole> hole = inComment ? std::nullopt : Hole::in(source, found.replaced);
  if (!hole) return found;

  const bool hasValue = hole->isKey() && after && after->kind == Kind::Colon;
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
  if (after && (after->isScalar() || after->kind == Kind::Open)) {
    for (Suggestion& suggestion : found.suggestions) suggestion.snippet += ',';
  }
  const bool followsItem = before && (before->isScalar() || before->kind == Kind::Close);
  if (followsItem && (hole->isKey() || hole->value().parent().isArray())) found.commaAt = before->span.end;
  if (found.commaAt == found.replaced.begin) {
    for (Suggestion& suggestion : found.suggestions) suggestion.snippet.insert(0, " ");
  }
  return found;
}

}  // namespace bombowa::ruleset::assist
