#include "arena_file/load_arena.h"

#include <algorithm>
#include <utility>

#include "arena_file/arena_reader.h"
#include "arena_file/arena_shape.h"
#include "arena_file/messages.h"
#include "check/messages.h"
#include "check/structure.h"
#include "check/syntax.h"
#include "text/strings.h"

namespace bombowa::game {
namespace {

namespace problem = ruleset::problem;

LoadedArena refused(Phrase failure, ruleset::Place place) {
  return {.diagnostics = {{.problem = std::move(failure), .place = std::move(place)}}};
}

/// Guesses the key code that was meant by a name such as "Q", "1" or "space".
std::optional<std::string> keyCodeMeant(std::string_view typed) {
  if (text::equalIgnoringAsciiCase(typed, "space") || typed == " ") return "Space";
  if (typed.size() != 1) return std::nullopt;
  if (text::isAsciiDigit(typed[0])) return text::concat({"Digit", typed});
  if (!text::isAsciiLetter(typed[0])) return std::nullopt;
  return std::string("Key") + static_cast<char>(text::asciiLower(typed[0]) - 'a' + 'A');
}

ruleset::Diagnostic withKeyCodeMeant(ruleset::Diagnostic diagnostic, const ruleset::Marks& marks) {
  if (diagnostic.problem == problem::kUnknownWord && diagnostic.place.pointer.ends_with("/key")) {
    if (auto code = keyCodeMeant(marks.valueAt(diagnostic.place.span).string())) diagnostic.nearest = std::move(code);
  }
  return diagnostic;
}

/// Reports unreadable JSON. Messages that mention a ruleset are swapped for ones that mention an arena file.
LoadedArena unreadable(const ruleset::Diagnostic& slip) {
  if (slip.problem == problem::kTooLarge)
    return refused(fault::kTooLarge(slip.problem.arguments().front()), slip.place);
  if (slip.problem == problem::kTextBeforeStart) return refused(fault::kNotAnObject, slip.place);
  return {.diagnostics = {slip}};
}

}  // namespace

LoadedArena loadArena(std::string_view source, const engine::Table& table, ruleset::NameLog* names) {
  const auto file = std::make_shared<ArenaFile>(ArenaFile{.rules = table.state().rules});
  if (text::trim(source).empty()) return {.file = file};
  const auto document = ruleset::parseWithinLimits(source);
  if (!document) return unreadable(document.error());

  // A ruleset, or a file of a newer version, gets one clear error instead of a list of unknown keys.
  if (const json::Value sign = document->root()["schemaVersion"]; sign && document->root()["sheet"]) {
    return refused(fault::kIsARuleset, ruleset::placeOf({.value = sign, .onKey = true}));
  }
  if (const json::Value version = document->root()["version"];
      version.isInteger() && version.number() > kArenaFileVersion) {
    return refused(fault::kNewerVersion(shown(version), std::to_string(kArenaFileVersion)),
                   ruleset::placeOf({.value = version}));
  }

  ruleset::Marks marks(*document);
  ruleset::Findings findings(marks);
  ruleset::checkStructure(arenaShape(), marks, findings);
  ruleset::Context context(marks, findings, names);
  file->text = source;
  LoadedArena loaded{.diagnostics = readArena(context, table, *file)};

  auto& diagnostics = loaded.diagnostics;
  for (ruleset::Diagnostic& each : std::move(findings).finish().diagnostics) {
    diagnostics.push_back(withKeyCodeMeant(std::move(each), marks));
  }
  if (!std::ranges::contains(diagnostics, Severity::Error, &ruleset::Diagnostic::severity)) loaded.file = file;
  // Errors first, so that no flood of warnings can hide why the file is refused.
  std::ranges::stable_sort(diagnostics, {},
                           [](const auto& each) { return std::pair{each.severity, each.place.span.begin}; });
  if (diagnostics.size() > ruleset::kMostDiagnostics) {
    diagnostics.erase(diagnostics.begin() + ruleset::kMostDiagnostics, diagnostics.end());
  }
  std::ranges::stable_sort(diagnostics, {}, [](const ruleset::Diagnostic& each) { return each.place.span.begin; });
  return loaded;
}

}  // namespace bombowa::game
