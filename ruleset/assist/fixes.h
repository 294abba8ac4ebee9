#pragma once

#include <string>
#include <vector>

#include "assist/draft.h"

namespace bombowa::ruleset::assist {

/// An automatic fix for a diagnostic.
struct Fix {
  enum class Kind : std::uint8_t {
    Replace,            ///< Replaces the text with `subject`.
    RenameDeclaration,  ///< Changes a declared id to `subject`, which is how all its uses spell it.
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
    MendAll,  ///< `subject` is the number of repairs.
  };

  Kind kind = Kind::Replace;
  std::string subject;
  std::vector<Edit> edits;  ///< In text order. Inserted text may be a snippet.
};

/// Returns the fixes for each of the report's diagnostics, the most likely first.
[[nodiscard]] std::vector<std::vector<Fix>> fixesFor(std::string_view text, const format::Shape& shape,
                                                     const Report& report);

/// Returns the fixes for the syntax error in a text that is not valid JSON.
[[nodiscard]] std::vector<Fix> syntaxFixes(std::string_view text, const Diagnostic& diagnostic);

}  // namespace bombowa::ruleset::assist
