#pragma once

#include "scoreboard/syntax/command.h"
#include "scoreboard/syntax/cursor.h"

// Each reads to the end of the line.
namespace bombowa::scoreboard {

[[nodiscard]] Parsed<Text> readJsonText(Cursor& cursor);
[[nodiscard]] Parsed<Text> readPlainText(Cursor& cursor);
/// JSON if all of it is a JSON string, object or array, and otherwise plain words.
[[nodiscard]] Parsed<Text> readJsonOrPlainText(Cursor& cursor);
/// Plain words, among which selectors stand for names.
[[nodiscard]] Parsed<Text> readMessage(Cursor& cursor);

}  // namespace bombowa::scoreboard
