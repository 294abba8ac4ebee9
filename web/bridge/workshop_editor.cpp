#include <array>

#include "arena_file/starter.h"
#include "assist/completion.h"
#include "assist/layout.h"
#include "bridge/readers.h"
#include "bridge/workshop.h"
#include "editing/arena_source.h"
#include "renaming/renaming.h"
#include "text/numbers.h"

namespace bombowa::bridge {
namespace {

namespace assist = ruleset::assist;

/// The offset of the place that an object's `line` and `column` name.
std::size_t offsetAt(const text::LineIndex& lines, json::Value position) {
  const auto counted = [&](std::string_view key) {
    return static_cast<std::uint32_t>(text::floorWithin(position[key].number(), 1, INT32_MAX));
  };
  return lines.offsetOf({.line = counted("line"), .column = counted("column")});
}

/// One question about a place in one of the desk's texts.
struct Question {
  Question(const Desk& desk, std::string_view position)
      : sources{assist::rulesetSource(desk.ruleset), game::arenaSource(desk.arena, desk.table, desk.ruleset)},
        lines{text::LineIndex(desk.ruleset), text::LineIndex(desk.arena)},
        about(desk.about) {
    offset = offsetAt(lines.at(about), json::Document::parse(position)->root());
  }

  [[nodiscard]] std::optional<assist::Symbol> symbol() const { return assist::symbolsIn(sources)(about, offset); }

  std::array<assist::Source, 2> sources;
  std::array<text::LineIndex, 2> lines;
  std::size_t about, offset = 0;
};

}  // namespace

view::Completions Workshop::completionsAt(const Desk& desk, const Json<"Position">& at, EditedText lastParsed) {
  const Question asked(desk, at.text);
  return view::completionsOf(assist::completionsAt(asked.sources.at(desk.about), asked.offset, lastParsed.text),
                             asked.lines.at(desk.about));
}

std::optional<view::Help> Workshop::helpAt(const Desk& desk, const Json<"Position">& at) {
  const Question asked(desk, at.text);
  return assist::helpAt(asked.sources.at(desk.about), asked.offset).transform([&](const assist::Help& help) {
    return view::helpOf(help, asked.lines.at(desk.about));
  });
}

std::optional<view::NameInfo> Workshop::nameAt(const Desk& desk, const Json<"Position">& at) {
  const Question asked(desk, at.text);
  return asked.symbol().transform([&](const assist::Symbol& symbol) { return view::nameInfoOf(symbol, asked.lines); });
}

Result<view::Renaming> Workshop::renameAt(const Desk& desk, const Json<"Position">& at, EditedText name,
                                          bool doubtfulToo) {
  const Question asked(desk, at.text);
  const auto symbol = asked.symbol();
  if (!symbol) return {};
  const auto edits = assist::renamed(asked.sources, *symbol, name.text, doubtfulToo);
  if (!edits) return engine::fail(messageOf(edits.error()));
  return view::Renaming{view::editsOf(edits->front(), asked.lines.front()),
                        view::editsOf(edits->back(), asked.lines.back())};
}

Result<Owned<Table>> Workshop::renamedTable(const Table& table, const Json<"Rename">& rename) {
  const auto given = engine::parseJson(rename.text);
  if (!given) return std::unexpected(given.error());
  const json::Value asked = given->root();
  // The table may be under an earlier text than the editor's, so the declaration is looked up in that.
  const std::array own{assist::rulesetSource(*table.held->record().rulesetText)};
  const std::size_t near = offsetAt(text::LineIndex(own.front().text), asked);
  const auto symbol = assist::declarationNear(own.front(), asked["path"].string(), asked["from"].string(), near);
  if (!symbol) return owned(*table.held);
  const auto edits = assist::renamed(own, *symbol, asked["to"].string(), asked["doubtfulToo"].boolean());
  if (!edits) return engine::fail(messageOf(edits.error()));
  return engine::renamedTable(*table.held, assist::applied(own.front().text, edits->front())).transform(owned);
}

std::vector<std::vector<view::Fix>> Workshop::rulesetFixes(Source text) {
  return view::fixesOf(assist::rulesetSource(text.text), loadedOnce(text.text).report);
}

std::vector<std::vector<view::Fix>> Workshop::arenaFixes(const Table& table, EditedText arena) {
  const assist::Source source = game::arenaSource(arena.text, *table.held, "");
  return view::fixesOf(source, source.check(source.text, nullptr));
}

std::vector<view::Diagnostic> Workshop::arenaDiagnostics(const Table& table, Source text) {
  return arenaReportOf(*table.held, text.text).diagnostics;
}

std::vector<view::Heading> Workshop::outlineOf(EditedText text) {
  const text::LineIndex lines(text.text);
  return view::each(assist::outlineOf(text.text), [&](const assist::Heading& heading) {
    return view::Heading{view::rangeOf(heading.span, lines), heading.depth, heading.name, heading.label};
  });
}

Result<std::vector<view::Edit>> Workshop::layoutOf(EditedText text) {
  const auto edits = assist::layoutEdits(text.text);
  if (!edits) return engine::fail(messageOf(edits.error()));
  return view::editsOf(*edits, text::LineIndex(text.text));
}

std::optional<view::Range> Workshop::rangeAtPointer(EditedText text, EditedText pointer) {
  return assist::spanAtPointer(text.text, pointer.text).transform([&](text::Span span) {
    return view::rangeOf(span, text::LineIndex(text.text));
  });
}

std::string Workshop::starterArena(const Table& table) { return game::starterArena(table.held->rules()); }

}  // namespace bombowa::bridge
