#include "base/failure.h"

#include <algorithm>
#include <utility>

#include "text/line_index.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

const ruleset::Diagnostic& firstError(const ruleset::Report& report) {
  return *std::ranges::find(report.diagnostics, Severity::Error, &ruleset::Diagnostic::severity);
}

}  // namespace

std::unexpected<Failure> fail(Phrase fault) { return std::unexpected(Failure{std::move(fault)}); }

Failure rejection(const Phrase& fault, const ruleset::Report& report) {
  return {fault.followedBy(messageOf(firstError(report)))};
}

Failure invalidFile(const Message<2>& fault, std::string_view text, ruleset::Report report) {
  const ruleset::Diagnostic& first = firstError(report);
  return {.fault = fault(text::LineIndex(text).positionOf(first.place.span.begin).line, messageOf(first)),
          .rejected = std::make_shared<const Rejected>(std::string(text), std::move(report))};
}

Phrase messageOf(const Failure& failure) {
  return Phrase::joined({text::excerpt(failure.pointer, 200), failure.fault}, ": ");
}

}  // namespace bombowa::engine
