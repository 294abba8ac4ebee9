#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Every string in the project is UTF-8. The formats count length in code points or UTF-16 units, never in bytes.
namespace bombowa::text {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Reads the code point at `offset`, which must be inside the text, and moves past it. A stray byte reads as U+FFFD.
char32_t nextCodePoint(std::string_view text, std::size_t& offset);

[[nodiscard]] std::u32string codePoints(std::string_view text);
void appendCodePoint(std::string& text, char32_t codePoint);

[[nodiscard]] std::size_t codePointCount(std::string_view text);
[[nodiscard]] std::size_t utf16Length(std::string_view text);

/// The longest start of the text within that many UTF-16 units. A surrogate pair is kept whole or left out.
[[nodiscard]] std::string_view cutUtf16(std::string_view text, std::size_t units);

[[nodiscard]] bool isAscii(std::string_view text);
[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

}  // namespace bombowa::text
