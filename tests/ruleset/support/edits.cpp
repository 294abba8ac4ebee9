#include "ruleset/support/edits.h"

#include <doctest/doctest.h>

#include "json/writer.h"
#include "load/load.h"
#include "support/fixtures.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

void writeEdited(json::Writer& out, json::Value value, std::string_view path, json::Value replacement) {
  if (path.empty()) {
    out.value(replacement);
    return;
  }
  const std::string_view step = path.substr(1, path.find('/', 1) - 1);
  const std::string_view rest = path.substr(1 + step.size());
  const bool isObject = value.isObject();
  bool found = false;
  int index = 0;
  isObject ? out.beginObject() : out.beginArray();
  for (const json::Value child : value) {
    const bool isTarget = isObject ? child.key() == step : std::to_string(index++) == step;
    found = found || isTarget;
    if (isTarget && rest.empty() && replacement.string() == "(gone)") continue;
    if (isObject) out.key(child.key());
    writeEdited(out, child, isTarget ? rest : "", isTarget ? replacement : child);
  }
  if (!found) {
    REQUIRE_MESSAGE((rest.empty() && (isObject || step == "-")), "nothing at ", path);
    (isObject ? out.key(step) : out).value(replacement);
  }
  isObject ? out.endObject() : out.endArray();
}

json::Document parsedEdits(std::string_view edits) {
  auto document = json::Document::parse(text::concat({"{", edits, "}"}));
  REQUIRE_MESSAGE(document.has_value(), "not JSON: ", edits);
  return *std::move(document);
}

std::string pointerOf(const Mistake& mistake) {
  if (mistake.pointer != nullptr && *mistake.pointer != '+') return mistake.pointer;
  return text::concat({parsedEdits(mistake.edits).root().at(0).key(),
                       mistake.pointer == nullptr ? "" : std::string_view(mistake.pointer).substr(1)});
}

void checkEach(std::string_view base, std::span<const Mistake> mistakes, Severity severity) {
  const ruleset::Report clean = ruleset::loadRuleset(base).report;
  REQUIRE_MESSAGE(clean.diagnostics.empty(), messagesOf(clean));
  for (const Mistake& mistake : mistakes) {
    const ruleset::Loaded loaded = ruleset::loadRuleset(edited(base, mistake.edits));
    std::string found = loaded.ruleset ? "loads" : "refused";
    for (const ruleset::Diagnostic& diagnostic : loaded.report.diagnostics) {
      if (diagnostic.severity == severity)
        found += text::concat({", ", diagnostic.problem.code(), " at ", diagnostic.place.pointer});
    }
    const std::string expected =
        text::concat({severity == Severity::Error ? "refused, " : "loads, ", mistake.code, " at ", pointerOf(mistake)});
    const std::string messages = messagesOf(loaded.report);
    CHECK_MESSAGE(found == expected, std::string(mistake.rule), messages);
    CHECK_MESSAGE(!(messages.contains("{0}") || messages.contains("{1}") || messages.contains("{2}")), messages);
  }
}

}  // namespace

std::string everyPart() { return projectFile("tests/fixtures/every-part.json"); }

std::string edited(std::string_view text, std::string_view edits) {
  std::string result(text);
  const json::Document changes = parsedEdits(edits);
  for (const json::Value edit : changes.root()) {
    const auto document = json::Document::parse(result);
    json::Writer out;
    writeEdited(out, document->root(), edit.key(), edit);
    result = out.text();
  }
  return result;
}

void checkErrors(std::string_view base, std::span<const Mistake> mistakes) {
  checkEach(base, mistakes, Severity::Error);
}

void checkWarnings(std::string_view base, std::span<const Mistake> mistakes) {
  checkEach(base, mistakes, Severity::Warning);
}

}  // namespace bombowa::test
