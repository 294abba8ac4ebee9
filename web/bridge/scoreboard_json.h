#pragma once

#include <span>
#include <string_view>

#include "json/writer.h"
#include "scoreboard/board.h"

// The shapes that api/scoreboard.ts declares.
namespace bombowa::bridge {

void writeOutcome(json::Writer& out, const scoreboard::Outcome& outcome, std::string_view command);
void writeCompletion(json::Writer& out, const scoreboard::Completion& completion, std::string_view typed);
void writeFunctionDiagnostics(json::Writer& out, std::span<const scoreboard::Diagnostic> diagnostics);
void writeNameTags(json::Writer& out, std::span<const scoreboard::NameTag> tags);
void writeDeathMessages(json::Writer& out, std::span<const scoreboard::DeathMessage> messages);
void writeDisplay(json::Writer& out, const scoreboard::Display& display);

}  // namespace bombowa::bridge
