#include "views/report.h"

#include <algorithm>

#include "format/shape.h"

namespace bombowa::view {

std::string versionText(int minor) { return "1." + std::to_string(std::max(minor, ruleset::format::kFirstMinor)); }

Range rangeOf(text::Span span, const text::LineIndex& lines) {
  const text::Position begin = lines.positionOf(span.begin);
  const text::Position end = lines.positionOf(span.end);
  return {.line = begin.line, .column = begin.column, .endLine = end.line, .endColumn = end.column};
}

Place placeOf(const ruleset::Place& place, const text::LineIndex& lines) {
  return {place.pointer, rangeOf(place.span, lines)};
}

std::vector<Diagnostic> diagnosticsOf(const std::vector<ruleset::Diagnostic>& diagnostics, std::string_view text) {
  const text::LineIndex lines(text);
  const auto linkOf = [&](const ruleset::ChainLink& link) {
    return Diagnostic::Link{link.name, placeOf(link.place, lines)};
  };
  return each(diagnostics, [&](const ruleset::Diagnostic& found) {
    return Diagnostic{.severity = found.severity,
                      .code = std::string(found.problem.code()),
                      .message = messageOf(found),
                      .place = placeOf(found.place, lines),
                      .nearest = found.nearest,
                      .chain = found.chain.empty() ? std::nullopt : std::optional(each(found.chain, linkOf))};
  });
}

Report reportOf(const ruleset::Report& report, std::string_view text) {
  const text::LineIndex lines(text);
  const auto pointerOf = [](const ruleset::Place& place) { return place.pointer; };
  const auto featureOf = [&](const ruleset::Feature& feature) {
    return Feature{versionText(feature.minor), feature.name, placeOf(feature.place, lines)};
  };
  const auto partOf = [&](const ruleset::UncheckedPart& part) {
    return UncheckedPart{part.label, placeOf(part, lines)};
  };
  return {.valid = report.valid(),
          .diagnostics = diagnosticsOf(report.diagnostics, text),
          .capabilityApi = report.capabilityMinor.transform(versionText),
          .unchecked = each(report.unchecked, pointerOf),
          .uncheckedParts = each(report.unchecked, partOf),
          .notSimulated = each(report.notSimulated, pointerOf),
          .id = unlessEmpty(report.id),
          .name = unlessEmpty(report.name),
          .features = each(report.features, featureOf),
          .layers = report.layers};
}

}  // namespace bombowa::view
