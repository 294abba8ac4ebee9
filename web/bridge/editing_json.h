#pragma once

#include <span>
#include <string_view>

#include "assist/completion.h"
#include "assist/describe.h"
#include "assist/fixes.h"
#include "assist/symbols.h"
#include "bridge/ruleset_report.h"
#include "json/writer.h"
#include "text/line_index.h"

// The answers that api/editing.ts declares. `lines` is always of the text that they are about.
namespace bombowa::bridge::editing {

namespace assist = ruleset::assist;

void writeEdits(json::Writer& out, std::span<const assist::Edit> edits, const text::LineIndex& lines);
void writeCompletions(json::Writer& out, const assist::Completions& found, const text::LineIndex& lines);
void writeHelp(json::Writer& out, const assist::Help& help, const text::LineIndex& lines);
void writeFixes(json::Writer& out, std::span<const std::vector<assist::Fix>> fixes, const text::LineIndex& lines);
/// `lines` are the ruleset's, then the arena file's.
void writeSymbol(json::Writer& out, const assist::Symbol& symbol, std::span<const text::LineIndex> lines);

}  // namespace bombowa::bridge::editing
