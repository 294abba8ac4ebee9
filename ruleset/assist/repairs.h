#pragma once

#include <cstdint>
#include <vector>

#include "assist/edit.h"
#include "json/tokens.h"

namespace bombowa::ruleset::assist {

/// One of the edits that turn a broken text into valid JSON.
struct Repair {
  enum class Kind : std::uint8_t {
    Comment,
    ExtraComma,
    MissingComma,
    Quotes,  ///< Curly or single quotes, or a key without quotes.
    Wrapping,
    Invisible,
    Literal,  ///< A misspelt literal, such as True for true.
    Backslash,
    BareWord,  ///< An unquoted word, which may be a string or something unfinished.
    Guess,     ///< Lets parsing continue, but is too uncertain to offer as a fix.
  };

  Kind kind = Kind::Guess;
  Edit edit;
};

inline constexpr std::size_t kMostRepairs = 20'000;

/// Returns the repairs that make the text valid JSON, in text order. Returns none if it is already valid or would need
/// more than kMostRepairs.
[[nodiscard]] std::vector<Repair> repairsOf(std::string_view text);

[[nodiscard]] bool isLiteral(std::string_view word);
/// Adds the repairs that turn a string or a word into a JSON scalar, or into a key if `isKey` is true.
void repairScalar(std::string_view text, const json::Token& token, bool isKey, std::vector<Repair>& repairs);
/// Removes a comment and the blanks before it, or its whole line if nothing else is on it.
[[nodiscard]] Edit withoutComment(std::string_view text, text::Span comment);

}  // namespace bombowa::ruleset::assist
