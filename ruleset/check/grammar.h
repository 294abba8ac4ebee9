#pragma once

#include <string_view>

#include "json/document.h"
#include "report/arguments.h"
#include "report/report.h"

namespace bombowa::ruleset {

/// Diagnoses a syntax error where the parser stopped at a misplaced token, or at a word that is not a value.
[[nodiscard]] Diagnostic grammarSlipIn(std::string_view text, const json::SyntaxError& error);

[[nodiscard]] Diagnostic slipAt(const json::SyntaxError& error, const Phrase& problem, text::Span span);

}  // namespace bombowa::ruleset
