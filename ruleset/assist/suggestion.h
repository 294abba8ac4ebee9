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
  std::string snippet;  ///< The text to insert, with a trailing comma if one is needed.
  std::string detail;   ///< For a name, its label.
  std::string needs;    ///< What this key needs in order to work, if that is still missing.
  Wording help;
  int minor = 0;
};

struct Completions {
  text::Span replaced;                   ///< The token at the cursor, with its quotes.
  std::uint32_t typedFrom = 0;           ///< From here to the cursor is what the author has begun to type.
  std::optional<std::uint32_t> commaAt;  ///< Where to insert a comma that is missing before the suggestion.
  std::vector<Suggestion> suggestions;
};

}  // namespace bombowa::ruleset::assist
