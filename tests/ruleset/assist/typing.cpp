#include "ruleset/assist/typing.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "support/snippets.h"
#include "text/strings.h"

namespace bombowa::test {

using namespace ruleset::assist;
constexpr std::string_view kCursor = "‸";

Typed::Typed(std::string marked) : text(std::move(marked)), cursor(text.find(kCursor)) {
  REQUIRE(cursor != std::string::npos);
  text.erase(cursor, kCursor.size());
}

std::string swapped(std::string text, std::string_view old, std::string_view with) {
  REQUIRE_MESSAGE(text.contains(old), std::string(old));
  return text.replace(text.find(old), old.size(), with);
}

std::string offeredAt(std::string marked, std::string_view lastParsed) {
  const Typed typed(std::move(marked));
  std::vector<std::string> labels;
  for (const Suggestion& each : completionsAt(rulesetSource(typed.text), typed.cursor, lastParsed).suggestions) {
    labels.push_back(each.label);
  }
  return text::join(labels, " ");
}

std::string accepting(std::string marked, std::string_view label) {
  const Typed typed(std::move(marked));
  const Completions found = completionsAt(rulesetSource(typed.text), typed.cursor);
  const auto chosen = std::ranges::find(found.suggestions, label, &Suggestion::label);
  if (chosen == found.suggestions.end()) return "(not offered)";
  std::vector<Edit> edits;
  if (found.commaAt) edits.push_back(insertion(*found.commaAt, ","));
  edits.push_back({found.replaced, chosen->snippet});
  std::string text = applied(typed.text, edits);
  while (text.contains(kStopBegin)) text.replace(text.find(kStopBegin), 1, kCursor);
  return withoutStops(text);
}

std::string fixed(const std::string& text, Fix::Kind kind) {
  const Source source = rulesetSource(text);
  const auto fixes = fixesFor(text, *source.shape, source.check(text, nullptr));
  if (fixes.empty()) return "(no diagnostic)";
  const auto fix = std::ranges::find(fixes.front(), kind, &Fix::kind);
  return fix == fixes.front().end() ? "(none)" : withoutStops(applied(text, fix->edits));
}

}  // namespace bombowa::test
