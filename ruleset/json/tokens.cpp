#include "json/tokens.h"

#include <algorithm>
#include <optional>

#include "text/strings.h"

namespace bombowa::json {
namespace {

bool isSingleQuote(char32_t character) { return character == '\'' || (character >= U'‘' && character <= U'‛'); }
bool isDoubleQuote(char32_t character) {
  return character == '"' || (isCurlyQuote(character) && !isSingleQuote(character));
}
bool isLineBreak(char byte) { return byte == '\n' || byte == '\r'; }

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text), lastBlockEnd_(text.rfind("*/")) {}

  [[nodiscard]] Token at(std::size_t begin) const {
    std::size_t end = begin;
    const char32_t first = text::nextCodePoint(text_, end);
    const auto token = [&](Token::Kind kind) { return Token{.kind = kind, .span = spanFrom(begin, end)}; };
    if (first == '{' || first == '[') return token(Token::Kind::Open);
    if (first == '}' || first == ']') return token(Token::Kind::Close);
    if (first == ',') return token(Token::Kind::Comma);
    if (first == ':') return token(Token::Kind::Colon);
    if (first == '"') return straightString(begin);
    if (isDoubleQuote(first) || isSingleQuote(first)) return oddString(begin, end, isSingleQuote(first));
    if (isInvisible(first)) return token(Token::Kind::Invisible);
    if (startsComment(begin)) {
      const bool isBlock = text_.substr(begin, 2) == "/*" && lastBlockEnd_ != text_.npos && lastBlockEnd_ > begin + 1;
      const std::size_t blockEnd = isBlock ? text_.find("*/", begin + 2) : text_.npos;
      end = blockEnd == text_.npos ? lineEnd(begin) : blockEnd + 2;
      return token(Token::Kind::Comment);
    }
    for (std::size_t next = end; next < text_.size() && !startsComment(next); end = next) {
      if (std::string_view("{}[],:\"").contains(text_[next]) || isInvisible(text::nextCodePoint(text_, next))) break;
    }
    return token(Token::Kind::Word);
  }

 private:
  [[nodiscard]] bool startsComment(std::size_t offset) const {
    const std::string_view rest = text_.substr(offset);
    return rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#');
  }

  [[nodiscard]] std::size_t lineEnd(std::size_t offset) const {
    return std::min(text_.find_first_of("\r\n", offset), text_.size());
  }

  [[nodiscard]] std::size_t pastBlanks(std::size_t offset) const {
    while (offset < text_.size() && (text_[offset] == ' ' || text_[offset] == '\t')) ++offset;
    return offset;
  }

  /// Whether what follows reads as JSON's punctuation, not as more of a sentence.
  [[nodiscard]] bool couldEndAt(std::size_t offset) const {
    std::size_t next = pastBlanks(offset);
    if (next == text_.size() || startsComment(next)) return true;
    if (text_[next] != ',') return std::string_view(":}]\r\n").contains(text_[next]);
    const std::size_t begin = next = pastBlanks(next + 1);
    while (next < text_.size() && text::isAsciiLetter(text_[next])) ++next;
    const std::string word = text::asciiLower(text_.substr(begin, next - begin));
    return word.empty() || word == "true" || word == "false" || word == "null" || text_.substr(next).starts_with(':');
  }

  /// Finds the first closing quote before `limit` that could end the string. A broken string may contain other quotes.
  [[nodiscard]] std::optional<text::Span> closingQuote(std::size_t offset, std::size_t limit, bool single) const {
    while (offset < limit && !isLineBreak(text_[offset])) {
      const std::size_t begin = offset;
      const char32_t character = text::nextCodePoint(text_, offset);
      if (character == '\\' && offset < limit && !isLineBreak(text_[offset])) ++offset;
      const bool fits = single ? isSingleQuote(character) : isDoubleQuote(character);
      if (fits && couldEndAt(offset)) return spanFrom(begin, offset);
    }
    return std::nullopt;
  }

  [[nodiscard]] static Token stringToken(std::size_t begin, std::size_t opening, text::Span closing) {
    return {.kind = Token::Kind::String,
            .span = spanFrom(begin, closing.end),
            .opening = static_cast<std::uint8_t>(opening),
            .closing = static_cast<std::uint8_t>(closing.end - closing.begin)};
  }

  [[nodiscard]] Token straightString(std::size_t begin) const {
    std::size_t end = begin + 1;
    while (end < text_.size() && text_[end] != '"' && !isLineBreak(text_[end])) {
      end += text_[end] == '\\' && end + 1 < text_.size() && !isLineBreak(text_[end + 1]) ? 2 : 1;
    }
    const bool closed = text_.substr(end).starts_with('"');
    const text::Span quote = spanFrom(end, closed ? end + 1 : end);
    const bool isPlain = closed && (couldEndAt(end + 1) || text_.substr(end + 1).starts_with(','));
    return stringToken(begin, 1, isPlain ? quote : closingQuote(begin + 1, end, false).value_or(quote));
  }

  [[nodiscard]] Token oddString(std::size_t begin, std::size_t content, bool single) const {
    if (const auto quote = closingQuote(content, text_.size(), single)) {
      return stringToken(begin, content - begin, *quote);
    }
    return stringToken(begin, content - begin, spanFrom(lineEnd(content), lineEnd(content)));
  }

  std::string_view text_;
  std::size_t lastBlockEnd_;  // Saves each unclosed comment from searching the rest of the text.
};

}  // namespace

bool isCurlyQuote(char32_t character) {
  return (character >= U'‘' && character <= U'‟') || character == U'«' || character == U'»';
}

bool isInvisible(char32_t character) {
  return text::isWhitespace(character) || character < ' ' || character == 0xAD ||
         (character >= 0x200B && character <= 0x200F) || character == 0x2060;
}

std::vector<Token> tokensOf(std::string_view text, std::size_t offset) {
  const Scanner scanner(text);
  std::vector<Token> tokens;
  offset = std::max(offset, text.size() - text::withoutByteOrderMark(text).size());
  while (offset < text.size()) {
    if (text[offset] == ' ' || text[offset] == '\t' || isLineBreak(text[offset])) {
      ++offset;
    } else {
      offset = tokens.emplace_back(scanner.at(offset)).span.end;
    }
  }
  return tokens;
}

}  // namespace bombowa::json
