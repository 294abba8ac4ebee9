#include "assist/repairs.h"

#include <algorithm>
#include <optional>

#include "text/strings.h"

namespace bombowa::ruleset::assist {
namespace {

using json::Token;

/// Walks the tokens by JSON's grammar, and records each repair that it needs in order to continue.
class Mender {
 public:
  explicit Mender(std::string_view text) : text_(text) {}

  std::vector<Repair> run() && {
    gatherTokens();
    for (; at_ < tokens_.size() && (at_ == 0 || !open_.empty()); ++at_) {
      startLine();
      take(tokens_[at_]);
      previousEnd_ = tokens_[at_].span.end;
    }
    while (!open_.empty()) supplyCloser();
    if (at_ < tokens_.size()) dropRest(tokens_[at_].span.begin);
    if (repairs_.size() > kMostRepairs) return {};
    std::ranges::stable_sort(repairs_, {},
                             [](const Repair& each) { return std::pair(each.edit.span.begin, each.edit.span.end); });
    return std::move(repairs_);
  }

 private:
  enum class Expect : std::uint8_t { Item, Colon, Value, Comma };
  struct Container {
    char closer = '}';
    std::size_t indent = 0;
  };

  void add(Repair::Kind kind, Edit edit) { repairs_.push_back({.kind = kind, .edit = std::move(edit)}); }
  void guess(std::size_t offset, std::string text) { add(Repair::Kind::Guess, insertion(offset, std::move(text))); }
  [[nodiscard]] bool inObject() const { return !open_.empty() && open_.back().closer == '}'; }
  [[nodiscard]] bool nextIs(Token::Kind kind) const {
    return at_ + 1 < tokens_.size() && tokens_[at_ + 1].kind == kind;
  }

  /// Skips the prose and the Markdown fence that a chat puts before the JSON.
  std::size_t skipWrapping(const std::vector<Token>& all) {
    const auto first = std::ranges::find_if_not(all, &Token::isNoise);
    if (first == all.end() || first->kind == Token::Kind::Open) return 0;
    const std::size_t fence = text_.find("```");
    const std::size_t afterFence = fence == text_.npos ? fence : text_.find('{', fence);
    const std::size_t start = afterFence == text_.npos ? text_.find('{') : afterFence;
    if (start == text_.npos) return 0;
    // A text that begins with a key has lost its opening brace, so what precedes the next brace is not prose.
    const bool isProse = first->kind != Token::Kind::String;
    add(isProse ? Repair::Kind::Wrapping : Repair::Kind::Guess,
        {.span = json::spanFrom(all.front().span.begin, start)});
    return start;
  }

  void gatherTokens() {
    std::vector<Token> all = json::tokensOf(text_);
    if (const std::size_t start = skipWrapping(all)) all = json::tokensOf(text_, start);
    for (const Token& token : all) {
      if (token.kind == Token::Kind::Word && json::slice(text_, token.span).starts_with("```")) {
        dropRest(token.span.begin);
        break;
      }
      if (token.kind == Token::Kind::Comment) add(Repair::Kind::Comment, withoutComment(text_, token.span));
      if (token.kind == Token::Kind::Invisible) {
        const bool isSpace = text::isWhitespace(text::codePoints(json::slice(text_, token.span)).front());
        add(Repair::Kind::Invisible, {token.span, isSpace ? " " : ""});
      }
      if (token.kind == Token::Kind::Open) ++unclosed_;
      if (token.kind == Token::Kind::Close) --unclosed_;
      if (continuesPhrase(token)) {
        tokens_.back().span.end = token.span.end;
      } else if (!token.isNoise()) {
        tokens_.push_back(token);
      }
    }
  }

  /// Returns whether the word continues an unquoted string of several words, such as: Great Sword.
  [[nodiscard]] bool continuesPhrase(const Token& word) const {
    if (word.kind != Token::Kind::Word || tokens_.empty() || tokens_.back().kind != Token::Kind::Word) return false;
    const std::string_view phrase = json::slice(text_, tokens_.back().span);
    return tokens_.back().span.end + 1 == word.span.begin && text_[word.span.begin - 1] == ' ' &&
           !text::isAsciiDigit(phrase.front()) && !phrase.starts_with('-') && !isLiteral(phrase);
  }

  void dropRest(std::size_t begin) {
    std::erase_if(repairs_,
                  [&](const Repair& each) { return each.edit.span.begin >= begin && each.edit.span.end > begin; });
    add(text_.substr(begin).starts_with("```") ? Repair::Kind::Wrapping : Repair::Kind::Guess,
        {.span = json::spanFrom(begin, text_.size())});
  }

  /// Uses indentation to find missing brackets: a line indented no deeper than a container's first line is outside it.
  void startLine() {
    const Token& token = tokens_[at_];
    const std::string_view gap = text_.substr(previousEnd_, token.span.begin - previousEnd_);
    onNewLine_ = gap.contains('\n');
    if (!onNewLine_) return;
    indent_ = gap.size() - gap.rfind('\n') - 1;
    const std::size_t inside = indent_ + (token.kind == Token::Kind::Close ? 1 : 0);
    while (unclosed_ > 0 && open_.size() > 1 && open_.back().indent > 0 && inside <= open_.back().indent) {
      supplyCloser();
    }
  }

  void finishMember() {
    if (expect_ == Expect::Colon) guess(previousEnd_, ":null");
    if (expect_ == Expect::Value) guess(previousEnd_, "null");
    if (expect_ != Expect::Item) expect_ = Expect::Comma;
  }

  void supplyCloser() {
    finishMember();
    const bool atEnd = at_ == tokens_.size();
    if (atEnd) dropComma();
    guess(comma_ ? comma_->begin : previousEnd_, {open_.back().closer});
    if (!comma_) expect_ = Expect::Comma;
    open_.pop_back();
    --unclosed_;
  }

  void dropComma() {
    if (comma_) add(Repair::Kind::ExtraComma, {.span = *comma_});
    comma_.reset();
  }

  void take(const Token& token) {
    if (token.kind == Token::Kind::Close) {
      takeCloser(token);
    } else if (token.kind == Token::Kind::Comma) {
      finishMember();
      if (expect_ == Expect::Item) add(Repair::Kind::ExtraComma, {.span = token.span});
      if (std::exchange(expect_, Expect::Item) == Expect::Comma) comma_ = token.span;
    } else if (token.kind != Token::Kind::Colon) {
      takeItem(token);
    } else if (expect_ == Expect::Colon) {
      expect_ = Expect::Value;
    } else {
      add(Repair::Kind::Guess, {.span = token.span});
    }
  }

  void takeCloser(const Token& token) {
    const char closer = text_[token.span.begin];
    if (open_.size() > 1 && open_.back().closer != closer && unclosed_ > 0) supplyCloser();
    const bool endsTooSoon = open_.size() == 1 && unclosed_ < 0 && nextIs(Token::Kind::Comma);
    if (open_.empty() || endsTooSoon || (open_.back().closer != closer && unclosed_ < 0)) {
      add(Repair::Kind::Guess, {.span = token.span});
      ++unclosed_;
      return;
    }
    finishMember();
    dropComma();
    if (open_.back().closer != closer) add(Repair::Kind::Guess, {token.span, {open_.back().closer}});
    open_.pop_back();
    expect_ = Expect::Comma;
  }

  /// Inserts a missing comma. Two adjacent scalars are more likely one string with inner quotes, or a mistyped number.
  void supplyComma(const Token& token) {
    const Token& previous = tokens_[at_ - 1];
    const bool isClear = onNewLine_ || !previous.isScalar() || token.kind == Token::Kind::Open ||
                         (token.kind == Token::Kind::String && nextIs(Token::Kind::Colon));
    add(isClear ? Repair::Kind::MissingComma : Repair::Kind::Guess, insertion(previousEnd_, ","));
    expect_ = Expect::Item;
  }

  void takeItem(const Token& token) {
    const bool startsMember = token.isScalar() && nextIs(Token::Kind::Colon);
    if (inObject() && (startsMember || (expect_ == Expect::Colon && onNewLine_))) finishMember();
    if (expect_ == Expect::Colon) guess(previousEnd_, ":");
    const bool wantsItem = expect_ == Expect::Item || expect_ == Expect::Comma;
    const bool isMisplaced = inObject() ? token.kind == Token::Kind::Open : startsMember;
    if (wantsItem && isMisplaced && unclosed_ > 0 && open_.size() > 1) supplyCloser();
    if (expect_ == Expect::Comma) supplyComma(token);
    comma_.reset();

    const bool isKey = inObject() && expect_ == Expect::Item;
    if (token.isScalar()) {
      repairScalar(text_, token, isKey, repairs_);
      expect_ = isKey ? Expect::Colon : Expect::Comma;
      return;
    }
    if (isKey) guess(token.span.begin, "\"\":");
    open_.push_back({.closer = text_[token.span.begin] == '{' ? '}' : ']', .indent = indent_});
    expect_ = Expect::Item;
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  std::vector<Repair> repairs_;
  std::vector<Container> open_;
  std::size_t at_ = 0, previousEnd_ = 0, indent_ = 0;
  std::ptrdiff_t unclosed_ = 0;
  bool onNewLine_ = false;
  Expect expect_ = Expect::Item;
  std::optional<text::Span> comma_;  // The last comma, while no item has followed it.
};

}  // namespace

std::vector<Repair> repairsOf(std::string_view text) { return Mender(text).run(); }

}  // namespace bombowa::ruleset::assist
