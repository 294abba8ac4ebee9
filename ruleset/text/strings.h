#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "text/utf8.h"

namespace bombowa::text {

/// ECMAScript's white space, which is what the ruleset format trims.
[[nodiscard]] bool isWhitespace(char32_t codePoint);
[[nodiscard]] std::string_view trim(std::string_view text);

[[nodiscard]] constexpr bool isAsciiDigit(char byte) { return byte >= '0' && byte <= '9'; }
[[nodiscard]] constexpr bool isAsciiLetter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
[[nodiscard]] constexpr char asciiLower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}
[[nodiscard]] std::string asciiLower(std::string_view text);
[[nodiscard]] bool equalIgnoringAsciiCase(std::string_view left, std::string_view right);

/// Returns the name trimmed and lower-cased, for comparing names. Accents still count.
[[nodiscard]] std::string comparableName(std::string_view name);
[[nodiscard]] bool sameName(std::string_view left, std::string_view right);

/// A user's text, short enough for a message: cut to that many UTF-16 units, with "…" where something was left out.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t units = 60);

[[nodiscard]] std::string concat(std::initializer_list<std::string_view> parts);
[[nodiscard]] std::string join(std::span<const std::string> parts, std::string_view separator);
[[nodiscard]] std::string join(std::span<const std::string_view> parts, std::string_view separator);

}  // namespace bombowa::text
