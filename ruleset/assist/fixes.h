#pragma once

#include <string>
#include <vector>

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// A mechanical answer to a diagnostic.
struct Fix {
  enum class Kind : std::uint8_t {
    Replace,  ///< With `subject`.
    AddKey,
    Remove,
    RemoveEarlier,
    RemoveComment,
    KeepComment,
    RemoveComma,
    AddComma,
    Quote,
    Unwrap,
    RemoveInvisible,
    DoubleBackslash,
    MendAll,  ///< `subject` is how many.
  };

  Kind kind = Kind::Replace;
  std::string subject;
  std::vector<Edit> edits;  ///< In text order. What one inserts may be a snippet.
};

/// For each of the report's diagnostics, its fixes, the likeliest first.
[[nodiscard]] std::vector<std::vector<Fix>> fixesFor(std::string_view text, const format::Shape& shape,
                                                     const Report& report);

/// For the one diagnostic of a text that is not JSON.
[[nodiscard]] std::vector<Fix> syntaxFixes(std::string_view text, const Diagnostic& diagnostic);

}  // namespace bombowa::ruleset::assist
