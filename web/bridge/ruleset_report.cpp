#include "bridge/ruleset_report.h"

#include <algorithm>
#include <array>

#include "bridge/language.h"
#include "bridge/reply.h"
#include "format/shape.h"
#include "text/line_index.h"
#include "text/wording.h"

namespace bombowa::bridge {
namespace {

void writeDiagnostic(json::Writer& out, const ruleset::Diagnostic& diagnostic, const text::LineIndex& lines) {
  out.beginObject().member("severity", diagnostic.severity == ruleset::Severity::Error ? "error" : "warning");
  out.member("code", ruleset::codeOf(diagnostic)).member("message", ruleset::messageOf(diagnostic, translation()));
  writePlace(out, diagnostic.place, lines);
  if (diagnostic.nearest) out.member("nearest", *diagnostic.nearest);
  if (!diagnostic.chain.empty()) {
    out.key("chain").array(diagnostic.chain, [&](const ruleset::ChainLink& link) {
      out.object([&] { writePlace(out.member("name", link.name), link.place, lines); });
    });
  }
  out.endObject();
}

}  // namespace

std::string versionText(int minor) { return "1." + std::to_string(std::max(minor, ruleset::format::kFirstMinor)); }

void writeRange(json::Writer& out, text::Span span, const text::LineIndex& lines) {
  const text::Position begin = lines.positionOf(span.begin);
  const text::Position end = lines.positionOf(span.end);
  out.member("line", begin.line).member("column", begin.column);
  out.member("endLine", end.line).member("endColumn", end.column);
}

void writePlace(json::Writer& out, const ruleset::Place& place, const text::LineIndex& lines) {
  writeRange(out.member("pointer", place.pointer), place.span, lines);
}

void writeDiagnostics(json::Writer& out, const ruleset::Report& report, std::string_view text) {
  const text::LineIndex lines(text);
  out.array(report.diagnostics, [&](const ruleset::Diagnostic& each) { writeDiagnostic(out, each, lines); });
}

std::string reportJson(const ruleset::Report& report, std::string_view text) {
  json::Writer out;
  const text::LineIndex lines(text);
  const auto writePointer = [&](const ruleset::Place& place) { out.value(place.pointer); };
  const auto unlessEmpty = [](const std::string& name) { return name.empty() ? std::nullopt : std::optional{name}; };
  out.beginObject().member("valid", report.valid());
  writeDiagnostics(out.key("diagnostics"), report, text);
  out.member("capabilityApi", report.capabilityMinor.transform(versionText));
  out.key("unchecked").array(report.unchecked, writePointer);
  out.key("notSimulated").array(report.notSimulated, writePointer);
  out.member("id", unlessEmpty(report.id)).member("name", unlessEmpty(report.name));
  out.key("features").array(report.features, [&](const ruleset::Feature& feature) {
    out.beginObject().member("capabilityApi", versionText(feature.minor)).member("name", feature.name);
    writePlace(out, feature.place, lines);
    out.endObject();
  });
  out.key("layers").array(report.layers, [&](const ruleset::LayerOffer& layer) {
    out.beginObject().member("id", layer.id).member("label", layer.label).member("summary", layer.summary);
    out.key("conflicts").array(layer.conflicts).endObject();
  });
  return out.endObject().text();
}

std::string rulesetRefusal(const ruleset::Report& report, std::string_view text) {
  const auto first = std::ranges::find(report.diagnostics, ruleset::Severity::Error, &ruleset::Diagnostic::severity);
  const std::string line = std::to_string(text::LineIndex(text).positionOf(first->place.span.begin).line);
  return refusal("invalid-ruleset",
                 text::fill(translation()("The ruleset cannot be used. Line {0}: {1}"),
                            std::array{line, ruleset::messageOf(*first, translation())}),
                 [&](json::Writer& out) { writeDiagnostics(out.key("diagnostics"), report, text); });
}

}  // namespace bombowa::bridge
