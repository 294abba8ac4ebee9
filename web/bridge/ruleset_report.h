#pragma once

#include <string>
#include <string_view>

#include "json/writer.h"
#include "report/report.h"
#include "text/line_index.h"

// `text` is always the ruleset that the report is about, for turning spans into lines and columns.
namespace bombowa::bridge {

/// The object that `validate` returns.
[[nodiscard]] std::string reportJson(const ruleset::Report& report, std::string_view text);

/// Such as "1.42". What needs no version of its own needs the first.
[[nodiscard]] std::string versionText(int minor);

/// Four members of the open object.
void writeRange(json::Writer& out, text::Span span, const text::LineIndex& lines);
/// The members of a Place.
void writePlace(json::Writer& out, const ruleset::Place& place, const text::LineIndex& lines);

/// The array that is its `diagnostics`.
void writeDiagnostics(json::Writer& out, const ruleset::Report& report, std::string_view text);

/// The reply for a ruleset that did not load: an Error with the code "invalid-ruleset" and with `diagnostics`.
[[nodiscard]] std::string rulesetRefusal(const ruleset::Report& report, std::string_view text);

}  // namespace bombowa::bridge
