#pragma once

#include <optional>
#include <string>
#include <vector>

#include "messages/wording.h"
#include "text/span.h"

namespace bombowa::ruleset::assist {

struct Suggestion {
  enum class Kind : std::uint8_t { RequiredKey, Key, Word, Name, Structure };

  Kind kind = Kind::Key;
  std::string label;
  std::string snippet;  ///< With the comma that has to follow it, if any.
  std::string detail;   ///< A name's label.
  std::string needs;    ///< What a key only works together with, while that is missing.
  Wording help;
  int minor = 0;
};

struct Completions {
  text::Span replaced;                   ///< The token at the cursor, with its quotes.
  std::uint32_t typedFrom = 0;           ///< From here to the cursor is what the author has begun to type.
  std::optional<std::uint32_t> commaAt;  ///< Where one is missing before it.
  std::vector<Suggestion> suggestions;
};

}  // namespace bombowa::ruleset::assist
