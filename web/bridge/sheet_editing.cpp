#include <emscripten/bind.h>

#include "bridge/table.h"
#include "sheet/followed_defaults.h"
#include "suggestions/chips.h"

// What the page asks while a sheet is edited. The types are in api/sheet-editing.ts.
namespace bombowa::bridge {
namespace {

engine::ChipRules readChipRules(engine::JsonReader& reader, json::Value root) {
  return {.suggestions = reader.strings(root["suggestions"]),
          .pick = root["pick"].isNumber() ? std::optional{root["pick"].number()} : std::nullopt,
          .maxLength = static_cast<std::size_t>(reader.smallInteger(root["maxLength"], 0, INT32_MAX))};
}

std::string suggestionChips(const std::string& rulesJson, const std::string& typed) {
  return replyOf(engine::readJson(rulesJson, readChipRules), [&](json::Writer& out, const engine::ChipRules& rules) {
    const engine::Chips chips = engine::chipsFor(rules, typed);
    out.beginObject().member("wanted", chips.wanted).member("chosen", chips.chosen);
    out.key("each").array(chips.each, [&](const engine::Chip& chip) {
      out.beginObject().member("suggestion", chip.suggestion).member("chosen", chip.chosen);
      out.member("toggled", chip.toggled).endObject();
    });
    out.endObject();
  });
}

std::string sheetAfterEdit(const engine::Table& table, const std::string& whoJson, const std::string& buildJson) {
  const auto holder = sheetHolderOf(table, whoJson);
  if (!holder) return refusalOf(holder.error());
  return replyOf(engine::readJson(buildJson, engine::readBuild), [&](json::Writer& out, const engine::Build& build) {
    const engine::Sheet& before = (*holder)->sheet;
    engine::StoredSheet edited = before.stored();
    edited.build = build;
    writeStoredSheet(out, notingDefaults(before, followedDefaults(before, (*holder)->written.get()), edited));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(sheet_editing) {
  emscripten::function("sheetSuggestionChips", &suggestionChips);
  emscripten::function("sheetAfterEdit", &sheetAfterEdit);
}

}  // namespace bombowa::bridge
