#include <emscripten/bind.h>

#include <array>

#include "bridge/language.h"
#include "bridge/table.h"
#include "explain/explain.h"
#include "sheet/display.h"
#include "sheet/rollable_rows.h"
#include "text/wording.h"

namespace bombowa::bridge {
namespace {

using engine::Explanation;
using ruleset::Index;
using ruleset::RefKind;

/// Only those kinds that an explanation leaves for another call.
void writeReference(json::Writer& out, const ruleset::Sheet& rules, const ruleset::ValueRef& ref) {
  constexpr std::array<std::string_view, 4> kReads{"value", "filled", "remaining", "penalty"};
  out.beginObject();
  switch (ref.kind) {
    case RefKind::Derived: out.member("derived", rules.derived[ref.index].id); break;
    case RefKind::AbilityScore: out.member("abilityScore", rules.abilities[ref.index].id); break;
    case RefKind::AbilityMod: out.member("abilityMod", rules.abilities[ref.index].id); break;
    case RefKind::SkillMod: out.member("skillMod", rules.skills[ref.index].id); break;
    case RefKind::SaveMod: out.member("saveMod", rules.saves[ref.index].id); break;
    case RefKind::LivePool: out.member("livePool", rules.live.pools[ref.index].id); break;
    default:
      out.member("liveTrack", rules.live.tracks[ref.index].id).member("read", kReads.at(std::to_underlying(ref.read)));
  }
  out.endObject();
}

void writeExplanation(json::Writer& out, const ruleset::Sheet& rules, const Explanation& explained) {
  out.object([&] {
    const double* number = std::get_if<double>(&explained.value);
    out.member("label", labelOf(explained, translation()));
    out.member("value", number ? std::optional{*number} : std::nullopt);
    out.member("text", engine::scalarText(explained.value));
    out.member("code", codeOf(explained)).member("message", messageOf(explained, translation()));
    out.member("pointer", explained.pointer.empty() ? std::nullopt : std::optional{explained.pointer});
    out.key("parts").array(explained.parts, [&](const Explanation& part) { writeExplanation(out, rules, part); });
    out.key("more");
    if (explained.more) {
      writeReference(out, rules, *explained.more);
    } else {
      out.null();
    }
  });
}

struct RowFigure {
  std::string list;
  double row = 0;
  bool isCheck = false;
  std::string id;
};

std::optional<RowFigure> readRowFigure(engine::JsonReader& reader, json::Value root) {
  if (!root["list"]) return std::nullopt;
  const std::string_view key = root["check"] ? "check" : "column";
  reader.closedObject(root, {"list", "row", key});
  return RowFigure{.list = reader.string(root["list"]),
                   .row = reader.integer(reader.need(root, "row"), 0),
                   .isCheck = key == "check",
                   .id = reader.string(reader.need(root, key))};
}

engine::Result<Explanation> explainRow(const engine::Explainer& explainer, const engine::Sheet& sheet,
                                       const RowFigure& figure) {
  const std::optional<Index> list = sheet.rules().lists.find(figure.list);
  const auto row = static_cast<Index>(positionOf(figure.row));
  if (list && row < sheet.rowCount(*list)) {
    const ruleset::List& declared = sheet.rules().lists[*list];
    const auto at = figure.isCheck ? declared.checks.find(figure.id) : declared.columns.find(figure.id);
    if (at && !figure.isCheck) return explainer.ofCell(*list, row, *at);
    if (const auto place = at ? sheet.rollableRows().find(*list, row, *at) : at) return explainer.ofRowCheck(*place);
  }
  return engine::fail(engine::Fault::NotOnSheet,
                      {text::excerpt(figure.list + "/" + std::to_string(row) + "/" + figure.id)});
}

std::string explainFigure(const engine::Table& table, const std::string& whoJson, const std::string& figureJson) {
  const auto holder = sheetHolderOf(table, whoJson);
  if (!holder) return refusalOf(holder.error());
  const engine::Sheet& sheet = (*holder)->sheet;
  const engine::Explainer explainer(table.state(), **holder);
  const auto explained = engine::readJson(figureJson, readRowFigure).and_then([&](const auto& inRow) {
    if (inRow) return explainRow(explainer, sheet, *inRow);
    return referenceOn(table, sheet, figureJson).transform([&](const auto& ref) { return explainer.ofReference(ref); });
  });
  return replyOf(explained,
                 [&](json::Writer& out, const Explanation& root) { writeExplanation(out, sheet.rules(), root); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(sheet_explain) { emscripten::function("sheetExplain", &explainFigure); }

}  // namespace bombowa::bridge
