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
  std::uint8_t opening = 0;  ///< The length in bytes of a string's opening quote, which may be curly or single.
  std::uint8_t closing = 0;  ///< The length in bytes of the closing quote, or 0 if the line ends first.

  [[nodiscard]] bool isScalar() const { return kind == Kind::String || kind == Kind::Word; }
  [[nodiscard]] bool isNoise() const { return kind == Kind::Comment || kind == Kind::Invisible; }
  [[nodiscard]] text::Span content() const { return {.begin = span.begin + opening, .end = span.end - closing}; }
};

/// Splits any text into tokens from `offset` on, skipping JSON white space and a leading byte order mark. It never
/// fails.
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
