#include "check/grammar.h"

#include <algorithm>
#include <optional>

#include "check/messages.h"
#include "json/tokens.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

using json::Token;

bool beginsAsNumber(std::string_view word) { return word.find_first_of("0123456789+-.") == 0 || word.starts_with("−"); }

bool isDiceWord(std::string_view word) {
  const std::size_t letter = word.find_first_not_of("0123456789");
  return letter < word.size() - 1 && text::asciiLower(word[letter]) == 'd' && text::isAsciiDigit(word[letter + 1]);
}

/// Diagnoses a syntax error from the tokens around the one at which the parser stopped.
class GrammarDoctor {
 public:
  GrammarDoctor(std::string_view source, const json::SyntaxError& error) : text_(source), error_(error) {
    // The text before the error is valid JSON, so each line starts outside any string. A few lines give enough context.
    const std::size_t stop = std::min<std::size_t>(error.offset, source.size());
    std::size_t begin = stop;
    for (int line = 0; line < 4 && begin > 0; ++line) {
      const std::size_t last = source.find_last_not_of(" \t\r\n", begin - 1);
      begin = last == source.npos ? 0 : source.rfind('\n', last) + 1;
    }
    tokens_ = json::tokensOf(source.substr(0, source.find('\n', stop)), begin);
    at_ = std::ranges::count_if(tokens_, [&](const Token& each) {
      return each.span.end < stop || (each.span.end == stop && !endsMidWord(each));
    });
  }

  [[nodiscard]] Diagnostic diagnose() const {
    if (error_.fault == json::Fault::NumberOverflow) return about(problem::kNumberOverflow, token().span);
    if (auto slip = inPunctuation()) return *std::move(slip);
    if (auto slip = inWord()) return *std::move(slip);
    if (auto slip = inMember()) return *std::move(slip);
    if (wantsComma() && (token().isScalar() || token().kind == Token::Kind::Open)) {
      return slipAt(error_, problem::kMissingComma, json::spanFrom(token(-1).span.end - 1, token(-1).span.end));
    }
    return atStop(problem::kUnexpectedCharacter(quoted(character()), expectation()));
  }

 private:
  /// Returns whether the word is an incomplete value, such as "1." or "tru".
  [[nodiscard]] bool endsMidWord(const Token& word) const {
    return word.kind == Token::Kind::Word && !json::Document::parse(json::slice(text_, word.span));
  }

  /// Returns the token `step` places from the faulty one. Beyond either end it returns a noise token.
  [[nodiscard]] Token token(std::ptrdiff_t step = 0) const {
    const std::ptrdiff_t index = at_ + step;
    if (index < 0 || index >= std::ssize(tokens_)) return {.kind = Token::Kind::Invisible};
    return tokens_[static_cast<std::size_t>(index)];
  }
  [[nodiscard]] std::string_view written(std::ptrdiff_t step = 0) const { return json::slice(text_, token(step).span); }
  [[nodiscard]] bool is(std::ptrdiff_t step, Token::Kind kind) const { return token(step).kind == kind; }
  [[nodiscard]] bool wants(json::Fault fault) const { return error_.fault == fault; }
  [[nodiscard]] bool wantsComma() const {
    return wants(json::Fault::ExpectedCommaOrBrace) || wants(json::Fault::ExpectedCommaOrBracket);
  }

  [[nodiscard]] std::string_view character() const {
    const std::string_view rest = text_.substr(std::min<std::size_t>(error_.offset, text_.size()));
    std::size_t length = 0;
    if (!rest.empty()) text::nextCodePoint(rest, length);
    return rest.substr(0, length);
  }

  [[nodiscard]] Diagnostic atStop(const Phrase& problem) const {
    return slipAt(error_, problem, json::spanFrom(error_.offset, error_.offset + character().size()));
  }

  [[nodiscard]] Diagnostic about(const Message<1>& problem, text::Span span) const {
    return slipAt(error_, problem(text::excerpt(json::slice(text_, span))), span);
  }

  /// Returns the range from the token at `step` to the last of the words that follow it on its line.
  [[nodiscard]] text::Span wordsFrom(std::ptrdiff_t step) const {
    text::Span span = token(step).span;
    for (++step; is(step, Token::Kind::Word); ++step) {
      if (text_.find_first_not_of(' ', span.end) != token(step).span.begin) break;
      span.end = token(step).span.end;
    }
    return span;
  }

  /// Detects a string that lacks its closing quote, and so runs over the punctuation to the next string's opening
  /// quote.
  [[nodiscard]] bool followsUnclosedQuote() const {
    if (!is(-1, Token::Kind::String) || !is(0, Token::Kind::Word) || token(-1).span.end != token().span.begin) {
      return false;
    }
    const std::string_view content = text::trim(json::slice(text_, token(-1).content()));
    return !content.empty() && std::string_view(",:{[").contains(content.back());
  }

  [[nodiscard]] std::optional<Diagnostic> inPunctuation() const {
    if (followsUnclosedQuote()) return about(problem::kUnclosedQuote, token(-1).span);
    if (wantsComma() && character() == ";") return atStop(problem::kSemicolon);
    if (is(0, Token::Kind::Close) && is(-1, Token::Kind::Comma)) return about(problem::kTrailingComma, token(-1).span);
    if (is(0, Token::Kind::Comma) && (is(-1, Token::Kind::Comma) || is(-1, Token::Kind::Open))) {
      return atStop(problem::kExtraComma);
    }
    if (is(0, Token::Kind::Close) && (wantsComma() || is(-1, Token::Kind::Open))) {
      return atStop(problem::kWrongCloser(written(), written() == "]" ? "}" : "]"));
    }
    return std::nullopt;
  }

  [[nodiscard]] Diagnostic badValue(text::Span span) const {
    const std::string_view words = json::slice(text_, span);
    if (!beginsAsNumber(words)) return about(problem::kBareWord, span);
    if (isDiceWord(words)) return about(problem::kBareDice, span);
    const bool calculates = words.find_first_of("+*/", 1) != words.npos || words.contains(" - ");
    return about(calculates ? problem::kArithmetic : problem::kBadNumber, span);
  }

  [[nodiscard]] Diagnostic inPlaceOfKey() const {
    const text::Span words = wordsFrom(0);
    const auto value = json::Document::parse(json::slice(text_, words));
    if (!value || is(1, Token::Kind::Colon)) return about(problem::kUnquotedKey, words);
    if (!value->root().isNumber()) return about(problem::kValueWithoutKey, words);
    // In "2,5" the parser takes the 5 for a key.
    const bool isFraction = is(-2, Token::Kind::Word) && token(-2).span.end + 1 == words.begin;
    return isFraction ? about(problem::kBadNumber, {.begin = token(-2).span.begin, .end = words.end})
                      : about(problem::kNumberWithoutKey, words);
  }

  [[nodiscard]] std::optional<Diagnostic> inWord() const {
    if (!is(0, Token::Kind::Word) || wants(json::Fault::ExpectedColon)) return std::nullopt;
    if (wantsComma() && token().span.begin == error_.offset) {
      // Words side by side in a list only lack their commas, unless one is an operator.
      const bool goesOn = wants(json::Fault::ExpectedCommaOrBrace)
                              ? !is(1, Token::Kind::Colon)
                              : written().size() == 1 && std::string_view("+-*/").contains(written());
      const bool joins = goesOn && is(-1, Token::Kind::Word) && wordsFrom(-1).end > error_.offset;
      return joins ? std::optional{badValue(wordsFrom(-1))} : std::nullopt;
    }
    if (written().find_first_of("()=;") == 0) return std::nullopt;
    return wants(json::Fault::ExpectedKey) ? inPlaceOfKey() : badValue(wordsFrom(0));
  }

  [[nodiscard]] std::optional<Diagnostic> inMember() const {
    const bool endsItem = is(0, Token::Kind::Comma) || is(0, Token::Kind::Close);
    if (wants(json::Fault::ExpectedKey) && is(0, Token::Kind::Open)) return atStop(problem::kValueWithoutKey);
    if (wants(json::Fault::ExpectedColon)) {
      return endsItem ? about(problem::kKeyWithoutValue, token(-1).span)
                      : atStop(problem::kMissingColon(text::excerpt(written(-1))));
    }
    if (endsItem && is(-1, Token::Kind::Colon)) return about(problem::kMissingValue, token(-2).span);
    if (!wantsComma() || !is(0, Token::Kind::Colon) || !is(-1, Token::Kind::String)) return std::nullopt;
    // In an object, the next key has been taken for the value.
    return wants(json::Fault::ExpectedCommaOrBracket) ? about(problem::kKeyInList, token(-1).span)
                                                      : about(problem::kMissingValue, token(-3).span);
  }

  [[nodiscard]] std::string_view expectation() const {
    switch (error_.fault) {
      case json::Fault::ExpectedKey: return R"("…":)";
      case json::Fault::ExpectedCommaOrBrace: return R"("," | "}")";
      case json::Fault::ExpectedCommaOrBracket: return R"("," | "]")";
      default: return R"("…" | 123 | true | false | […] | {…})";
    }
  }

  std::string_view text_;
  const json::SyntaxError& error_;
  std::vector<Token> tokens_;
  std::ptrdiff_t at_ = 0;
};

}  // namespace

Diagnostic grammarSlipIn(std::string_view text, const json::SyntaxError& error) {
  return GrammarDoctor(text, error).diagnose();
}

Diagnostic slipAt(const json::SyntaxError& error, const Phrase& problem, text::Span span) {
  return {.problem = problem, .place = {.pointer = error.pointer, .span = span}};
}

}  // namespace bombowa::ruleset
