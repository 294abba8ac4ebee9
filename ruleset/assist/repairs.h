#pragma once

#include <cstdint>
#include <vector>

#include "assist/edit.h"
#include "json/tokens.h"

namespace bombowa::ruleset::assist {

/// One change on the way from a broken text to JSON.
struct Repair {
  enum class Kind : std::uint8_t {
    Comment,
    ExtraComma,
    MissingComma,
    Quotes,  ///< Curly or single ones, or none around a key.
    Wrapping,
    Invisible,
    Literal,  ///< True for true.
    Backslash,
    BareWord,  ///< Perhaps a text without its quotes, perhaps something unfinished.
    Guess,     ///< Good enough to read on, but not to offer.
  };

  Kind kind = Kind::Guess;
  Edit edit;
};

inline constexpr std::size_t kMostRepairs = 20'000;

/// What makes the text JSON, in text order. None for a text that is JSON, or that would need more than kMostRepairs.
[[nodiscard]] std::vector<Repair> repairsOf(std::string_view text);

[[nodiscard]] bool isLiteral(std::string_view word);
/// What a string or a word needs to be a JSON scalar, or with `isKey` a key.
void repairScalar(std::string_view text, const json::Token& token, bool isKey, std::vector<Repair>& repairs);
/// Takes a comment out with the blanks before it, and with its line if it has one to itself.
[[nodiscard]] Edit withoutComment(std::string_view text, text::Span comment);

}  // namespace bombowa::ruleset::assist
