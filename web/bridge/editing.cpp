#include <emscripten/bind.h>

#include <array>

#include "arena_file/arena_shape.h"
#include "arena_file/load_arena.h"
#include "arena_file/starter.h"
#include "assist/layout.h"
#include "assist/outline.h"
#include "bridge/editing_json.h"
#include "bridge/heap_text.h"
#include "bridge/language.h"
#include "bridge/reply.h"
#include "bridge/ruleset_last.h"
#include "text/numbers.h"
#include "text/utf8.h"

namespace bombowa::bridge::editing {
namespace {

std::string refusalFor(const ruleset::Diagnostic& cause) {
  return refusal(codeOf(cause), messageOf(cause, translation()));
}

template <class Found, class Write>
std::string answerIfAny(const std::optional<Found>& found, const Write& write) {
  return answer([&](json::Writer& out) { found ? write(out, *found) : static_cast<void>(out.null()); });
}

std::string fixesReply(const assist::Source& source, const ruleset::Report& report) {
  const auto fixes = assist::fixesFor(source.text, *source.shape, report);
  return answer([&](json::Writer& out) { writeFixes(out, fixes, text::LineIndex(source.text)); });
}

/// An arena file's own faults, and its commands', matter to the editor by their place and their nearest name alone.
ruleset::Diagnostic asRulesetDiagnostic(const game::ArenaDiagnostic& found) {
  const auto* const own = std::get_if<ruleset::Diagnostic>(&found.cause);
  ruleset::Diagnostic diagnostic = own != nullptr ? *own : ruleset::Diagnostic{.problem = ruleset::Problem::ReservedId};
  if (own == nullptr && found.severity != ruleset::Severity::Error)
    diagnostic.problem = ruleset::Problem::UnusedSection;
  diagnostic.place = found.place;
  diagnostic.nearest = found.nearest;
  return diagnostic;
}

/// The page's two texts, for one question about one of them.
class Desk {
 public:
  Desk(std::string rulesetText, std::string arenaText, bool aboutArena)
      : texts_{std::move(rulesetText), std::move(arenaText)}, about_(aboutArena ? 1 : 0) {}

  /// The table under the last valid ruleset, against which the arena file is checked.
  void seat(std::shared_ptr<engine::Table> table) { table_ = std::move(table); }

  [[nodiscard]] std::string completions(double line, double column, const std::string& lastParsed) const {
    const auto found = assist::completionsAt(sources().at(about_), offsetOf(line, column), lastParsed);
    return answer([&](json::Writer& out) { writeCompletions(out, found, lines().at(about_)); });
  }

  [[nodiscard]] std::string help(double line, double column) const {
    return answerIfAny(
        assist::helpAt(sources().at(about_), offsetOf(line, column)),
        [&](json::Writer& out, const assist::Help& found) { writeHelp(out, found, lines().at(about_)); });
  }

  [[nodiscard]] std::string name(double line, double column) const {
    return answerIfAny(symbolAt(line, column),
                       [&](json::Writer& out, const assist::Symbol& found) { writeSymbol(out, found, lines()); });
  }

  [[nodiscard]] std::string rename(double line, double column, const std::string& name, bool doubtfulToo) const {
    const auto symbol = symbolAt(line, column);
    const auto edits = symbol ? assist::renamed(sources(), *symbol, name, doubtfulToo) : assist::Renaming(2);
    if (!edits) return refusalFor(edits.error());
    return answer([&](json::Writer& out) {
      writeEdits(out.beginObject().key("ruleset"), edits->front(), lines().front());
      writeEdits(out.key("arena"), edits->back(), lines().back());
      out.endObject();
    });
  }

  [[nodiscard]] std::string arenaFixes() const {
    const assist::Source arena = sources().back();
    return fixesReply(arena, arena.check(arena.text, nullptr));
  }

 private:
  [[nodiscard]] std::array<assist::Source, 2> sources() const {
    const auto checkArena = [this](std::string_view text, ruleset::NameLog* names) {
      ruleset::Report report;
      if (!table_) return report;
      for (const auto& found : game::loadArena(text, *table_, names).diagnostics) {
        report.diagnostics.push_back(asRulesetDiagnostic(found));
      }
      // Declarations are known by their place in the table's ruleset, which may be an older text.
      if (names != nullptr && *table_->record().rulesetText != texts_.front()) names->uses.clear();
      return report;
    };
    return {assist::rulesetSource(texts_.front()), assist::Source{texts_.back(), &game::arenaShape(), checkArena}};
  }

  [[nodiscard]] std::array<text::LineIndex, 2> lines() const {
    return {text::LineIndex(texts_.front()), text::LineIndex(texts_.back())};
  }

  [[nodiscard]] std::optional<assist::Symbol> symbolAt(double line, double column) const {
    return assist::symbolAt(sources(), about_, offsetOf(line, column));
  }

  [[nodiscard]] std::size_t offsetOf(double line, double column) const {
    const std::string_view whole = texts_.at(about_);
    std::string_view rest = text::withoutByteOrderMark(whole);
    for (int passed = text::floorWithin(line, 1, INT32_MAX); passed > 1 && !rest.empty(); --passed) {
      rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size() - 1));
      rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    }
    const auto units = static_cast<std::size_t>(text::floorWithin(column, 1, INT32_MAX) - 1);
    return whole.size() - rest.size() + text::cutUtf16(rest, units).size();
  }

  std::array<std::string, 2> texts_;
  std::size_t about_;
  std::shared_ptr<engine::Table> table_;
};

std::string rulesetFixes(std::uintptr_t address, std::size_t size) {
  const assist::Source source = assist::rulesetSource(heapText(address, size));
  const ruleset::Loaded* const loaded = lastValidated(source.text);
  return loaded != nullptr ? fixesReply(source, loaded->report)
                           : fixesReply(source, source.check(source.text, nullptr));
}

std::string outline(const std::string& text) {
  const text::LineIndex lines(text);
  return answer([&](json::Writer& out) {
    out.array(assist::outlineOf(text), [&](const assist::Heading& heading) {
      out.beginObject().member("depth", heading.depth).member("name", heading.name).member("label", heading.label);
      writeRange(out, heading.span, lines);
      out.endObject();
    });
  });
}

std::string layout(const std::string& text) {
  const auto edits = assist::layoutEdits(text);
  if (!edits) return refusalFor(edits.error());
  return answer([&](json::Writer& out) { writeEdits(out, *edits, text::LineIndex(text)); });
}

std::string atPointer(const std::string& text, const std::string& pointer) {
  return answerIfAny(assist::spanAtPointer(text, pointer), [&](json::Writer& out, text::Span span) {
    out.object([&] { writeRange(out, span, text::LineIndex(text)); });
  });
}

std::string starter(const engine::Table& table) { return game::starterArena(table.rules()); }

}  // namespace

EMSCRIPTEN_BINDINGS(editing) {
  emscripten::class_<Desk>("Desk")
      .constructor<std::string, std::string, bool>()
      .function("seat", &Desk::seat)
      .function("completions", &Desk::completions)
      .function("help", &Desk::help)
      .function("name", &Desk::name)
      .function("rename", &Desk::rename)
      .function("arenaFixes", &Desk::arenaFixes);
  emscripten::function("rulesetFixes", &rulesetFixes);
  emscripten::function("textOutline", &outline);
  emscripten::function("textLayout", &layout);
  emscripten::function("textAtPointer", &atPointer);
  emscripten::function("starterArena", &starter);
}

}  // namespace bombowa::bridge::editing
