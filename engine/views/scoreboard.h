#pragma once

#include <cstdint>

#include "scoreboard/board.h"
#include "text/utf8.h"
#include "views/vocabulary.h"

namespace bombowa::view {

/// A stretch of text in one style.
struct TextRun {
  enum class Format : std::uint8_t { Bold, Italic, Underlined, Strikethrough, Obfuscated };
  std::string text;
  /// One of Minecraft's 16 colour names, or `#rrggbb`.
  Omitted<std::string> color;
  Omitted<std::vector<Format>> formats;
};

[[nodiscard]] std::vector<TextRun> crossesAs(const scoreboard::RichText& text);

using NameTag = scoreboard::NameTag;
using ScoreboardDisplay = scoreboard::Display;

struct OutputLine {
  scoreboard::OutputLine::Kind kind{};
  scoreboard::RichText runs;
  /// The players that a `tellraw` was for.
  Omitted<std::vector<std::string>> to;
};

struct CommandResult {
  struct Failure {
    Spread<Cause> cause;
    std::size_t column = 1;
  };
  /// What a comparator would show.
  bool ok = false;
  std::int32_t value = 0;
  std::vector<std::string> output;
  /// `output` again, with its colours.
  std::vector<OutputLine> lines;
  /// Present unless `ok`. The column counts from 1, in UTF-16 units.
  Omitted<Failure> failure;
  /// Present when a limit cut the command short. The last line of output says which.
  Omitted<std::true_type> stopped;
};

/// Why a function was left out.
struct FunctionDiagnostic {
  static constexpr std::string_view severity = "error";
  std::string function;
  Spread<Cause> cause;
  std::uint32_t line = 1, column = 1;
};

struct CommandCompletion {
  struct Usage {
    Phrase syntax;
    Wording help;
  };
  /// A suggestion replaces the text from this index up to the cursor.
  std::size_t from = 0;
  std::vector<std::string> suggestions;
  /// What may stand at the cursor, such as `<objective>`.
  Phrase hint;
  /// The forms that the command can still become.
  std::vector<Usage> usage;
};

struct DeathMessage {
  /// Grows with each death.
  std::uint32_t id = 0;
  scoreboard::RichText victim;
  std::optional<scoreboard::RichText> killer;
};

struct Score {
  std::string holder;
  std::int32_t value = 0;
};

[[nodiscard]] CommandResult commandResultOf(const scoreboard::Outcome& outcome, std::string_view command);
[[nodiscard]] FunctionDiagnostic functionDiagnosticOf(const scoreboard::Diagnostic& diagnostic);

/// For the completion of a tag or of a scoreboard command. `typed` is the line that it completes.
template <class Completion>
[[nodiscard]] CommandCompletion commandCompletionOf(const Completion& completion, std::string_view typed) {
  const auto usageOf = [](const auto& usage) {
    return CommandCompletion::Usage{Phrase::syntax(usage.syntax), usage.help};
  };
  return {.from = text::utf16Length(typed.substr(0, completion.from)),
          .suggestions = completion.suggestions,
          .hint = Phrase::syntax(completion.hint),
          .usage = each(completion.usage, usageOf)};
}

}  // namespace bombowa::view
