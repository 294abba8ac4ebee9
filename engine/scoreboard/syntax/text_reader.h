#pragma once

#include "scoreboard/syntax/command.h"
#include "scoreboard/syntax/cursor.h"

// Each reads to the end of the line.
namespace bombowa::scoreboard {

[[nodiscard]] Parsed<Text> readJsonText(Cursor& cursor);
[[nodiscard]] Parsed<Text> readPlainText(Cursor& cursor);
/// Reads the text as JSON if all of it is a JSON string, object or array, and otherwise as plain words.
[[nodiscard]] Parsed<Text> readJsonOrPlainText(Cursor& cursor);
/// Reads plain words, in which each selector stands for the names that it matches.
[[nodiscard]] Parsed<Text> readMessage(Cursor& cursor);

}  // namespace bombowa::scoreboard
