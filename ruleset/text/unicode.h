#pragma once

#include <string>
#include <string_view>

// All that needs Unicode's tables. In WebAssembly these call the host's String methods, as Marinara does, so skip
// them for ASCII on a hot path. Natively they are utf8proc.
namespace bombowa::text {

/// Locale-independent, as ECMAScript's toLowerCase.
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::string nfc(std::string_view text);
[[nodiscard]] std::string nfkd(std::string_view text);

/// Equal under simple case folding.
[[nodiscard]] bool equalIgnoringCase(char32_t left, char32_t right);

/// Category L.
[[nodiscard]] bool isLetter(char32_t codePoint);
/// Category L, N or M.
[[nodiscard]] bool isLetterNumberOrMark(char32_t codePoint);

}  // namespace bombowa::text
