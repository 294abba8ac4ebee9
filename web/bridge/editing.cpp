#include <emscripten/bind.h>

#include <array>

#include "arena_file/starter.h"
#include "assist/layout.h"
#include "assist/outline.h"
#include "bridge/editing_json.h"
#include "bridge/heap_text.h"
#include "bridge/language.h"
#include "bridge/reply.h"
#include "bridge/ruleset_last.h"
#include "editing/arena_source.h"
#include "text/numbers.h"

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

/// The page's two texts, for one question about one of them.
class Desk {
 public:
  /// The table is that of the last valid ruleset.
  Desk(std::string rulesetText, std::string arenaText, bool aboutArena, std::shared_ptr<engine::Table> table)
      : texts_{std::move(rulesetText), std::move(arenaText)}, about_(aboutArena ? 1 : 0), table_(std::move(table)) {}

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
    return {assist::rulesetSource(texts_.front()), game::arenaSource(texts_.back(), *table_, texts_.front())};
  }

  [[nodiscard]] std::array<text::LineIndex, 2> lines() const {
    return {text::LineIndex(texts_.front()), text::LineIndex(texts_.back())};
  }

  [[nodiscard]] std::optional<assist::Symbol> symbolAt(double line, double column) const {
    return assist::symbolAt(sources(), about_, offsetOf(line, column));
  }

  [[nodiscard]] std::size_t offsetOf(double line, double column) const {
    const auto counted = [](double number) {
      return static_cast<std::uint32_t>(text::floorWithin(number, 1, INT32_MAX));
    };
    return lines().at(about_).offsetOf({.line = counted(line), .column = counted(column)});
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

std::string uncheckedBlocks(const std::string& text) {
  const text::LineIndex lines(text);
  return answer([&](json::Writer& out) {
    out.array(assist::uncheckedBlocksOf(assist::rulesetSource(text)), [&](const assist::UncheckedBlock& block) {
      writePlace(out.beginObject(), block.place, lines);
      out.member("isPartlyChecked", block.isPartlyChecked).key("opaqueKeys").array(block.opaqueKeys).endObject();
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
      .constructor<std::string, std::string, bool, std::shared_ptr<engine::Table>>()
      .function("completions", &Desk::completions)
      .function("help", &Desk::help)
      .function("name", &Desk::name)
      .function("rename", &Desk::rename)
      .function("arenaFixes", &Desk::arenaFixes);
  emscripten::function("rulesetFixes", &rulesetFixes);
  emscripten::function("textOutline", &outline);
  emscripten::function("uncheckedBlocks", &uncheckedBlocks);
  emscripten::function("textLayout", &layout);
  emscripten::function("textAtPointer", &atPointer);
  emscripten::function("starterArena", &starter);
}

}  // namespace bombowa::bridge::editing
