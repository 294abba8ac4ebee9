#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace bombowa::json {

/// A piece of text that was meant to be JSON, and may not be.
struct Token {
  enum class Kind : std::uint8_t { Open, Close, Comma, Colon, String, Word, Comment, Invisible };

  Kind kind = Kind::Word;
  text::Span span;
  std::uint8_t opening = 0;  ///< The bytes of a string's first quote, which may be curly or single.
  std::uint8_t closing = 0;  ///< The same of its last; 0 when its line ends first.

  [[nodiscard]] bool isScalar() const { return kind == Kind::String || kind == Kind::Word; }
  [[nodiscard]] bool isNoise() const { return kind == Kind::Comment || kind == Kind::Invisible; }
  [[nodiscard]] text::Span content() const { return {.begin = span.begin + opening, .end = span.end - closing}; }
};

/// All but JSON's white space and a leading byte order mark, from `offset` on. Any text has tokens.
[[nodiscard]] std::vector<Token> tokensOf(std::string_view text, std::size_t offset = 0);

[[nodiscard]] bool isCurlyQuote(char32_t character);
[[nodiscard]] bool isInvisible(char32_t character);

[[nodiscard]] inline std::string_view slice(std::string_view text, text::Span span) {
  return text.substr(span.begin, span.end - span.begin);
}
[[nodiscard]] inline text::Span spanFrom(std::size_t begin, std::size_t end) {
  return {.begin = static_cast<std::uint32_t>(begin), .end = static_cast<std::uint32_t>(end)};
}

}  // namespace bombowa::json
