#pragma once

#include <string>
#include <string_view>

// Makes a user's text fit to stand in a tag or in a prompt.
namespace bombowa::engine {

/// Control characters are category Cc and the line and paragraph separators.
[[nodiscard]] bool isControl(char32_t codePoint);
/// What may not stand in a receipt's value: those, a double quote and square brackets.
[[nodiscard]] bool breaksTag(char32_t codePoint);

[[nodiscard]] bool opensWithCurlyQuote(std::string_view value);

/// Trimmed, with a plain space for each run of white space. One odd space, such as a no-break one, stays.
[[nodiscard]] std::string singleSpaced(std::u32string_view codePoints);
/// The same, with spaces for all that would break a tag.
[[nodiscard]] std::string withoutTagMarks(std::string_view value);

}  // namespace bombowa::engine
