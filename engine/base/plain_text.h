#pragma once

#include <string>
#include <string_view>

// Cleans a user's text for use in a tag or a prompt.
namespace bombowa::engine {

/// Whether this is a control character: Unicode category Cc, or the line or paragraph separator.
[[nodiscard]] bool isControl(char32_t codePoint);
/// Whether a receipt's value may not contain this: a control character, a double quote or a square bracket.
[[nodiscard]] bool breaksTag(char32_t codePoint);

[[nodiscard]] bool opensWithCurlyQuote(std::string_view value);

/// Trims the text and replaces each run of white space with one space. A lone unusual space, such as a no-break space,
/// is kept.
[[nodiscard]] std::string singleSpaced(std::u32string_view codePoints);
/// Replaces each character that would break a tag with a space, and then applies singleSpaced().
[[nodiscard]] std::string withoutTagMarks(std::string_view value);

}  // namespace bombowa::engine
