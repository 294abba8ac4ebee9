#pragma once

#include <string>
#include <string_view>

// The functions that need Unicode's tables. In WebAssembly they call the host's String methods, as Marinara does, so
// skip them for ASCII on a hot path. Native builds use utf8proc.
namespace bombowa::text {

/// Lower-cases text regardless of locale, as ECMAScript's toLowerCase does.
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::string nfc(std::string_view text);
[[nodiscard]] std::string nfkd(std::string_view text);

/// Equal under simple case folding.
[[nodiscard]] bool equalIgnoringCase(char32_t left, char32_t right);

/// Returns whether the code point is in Unicode category L.
[[nodiscard]] bool isLetter(char32_t codePoint);
/// Returns whether the code point is in Unicode category L, N or M.
[[nodiscard]] bool isLetterNumberOrMark(char32_t codePoint);

}  // namespace bombowa::text
