#include "bridge/table.h"

#include <emscripten/bind.h>

#include <bit>
#include <cmath>

#include "bridge/heap_text.h"
#include "bridge/language.h"
#include "bridge/ruleset_last.h"
#include "bridge/ruleset_report.h"
#include "saving/save.h"

namespace bombowa::bridge {
namespace {

using emscripten::val;
using engine::JsonReader;
using engine::Result;
using engine::Table;

std::uint64_t readSeed(JsonReader& reader, json::Value value) {
  const double seed = reader.number(value);
  return value.isInteger() ? static_cast<std::uint64_t>(static_cast<std::int64_t>(seed))
                           : std::bit_cast<std::uint64_t>(seed);
}

std::vector<std::string> readLayers(JsonReader& reader, json::Value value) {
  constexpr std::size_t kMostChoices = 100;
  return reader.strings(value, kMostChoices);
}

engine::TableOptions readOptions(JsonReader& reader, json::Value root) {
  const json::Value given = reader.closedObject(root, {"characters", "seed", "layers"});
  engine::TableOptions options{.seed = readSeed(reader, given["seed"]), .layers = readLayers(reader, given["layers"])};
  for (const json::Value character : reader.array(given["characters"], engine::kMaxCharacters)) {
    options.characters.push_back(readCharacter(reader, character));
  }
  return options;
}

/// A table, or the text of a refusal.
val opened(Result<Table> table) {
  return table ? val(std::make_shared<Table>(std::move(*table))) : val(refusalOf(table.error()));
}

val openTable(std::uintptr_t address, std::size_t size, const std::string& optionsJson) {
  return opened(engine::readJson(optionsJson, readOptions).and_then([&](const engine::TableOptions& options) {
    return Table::open(heapText(address, size), options);
  }));
}

val restoreTable(const std::string& saved) { return opened(engine::restoreTable(saved)); }

std::string saveTable(const Table& table) {
  return replyOf(engine::saveTable(table), [](json::Writer& out, const std::string& saved) { out.value(saved); });
}

std::string setRuleset(Table& table, std::uintptr_t address, std::size_t size, const std::string& optionsJson) {
  const auto layers = engine::readJson(optionsJson, [&](JsonReader& reader, json::Value root) {
    const json::Value given = reader.closedObject(root, {"layers"})["layers"];
    return given ? readLayers(reader, given) : table.record().layers;
  });
  if (!layers) return refusalOf(layers.error());
  const std::string_view text = heapText(address, size);
  const ruleset::Loaded* const loaded = lastValidated(text);
  return replyOf(table.setRuleset(text, *layers, loaded != nullptr ? loaded->ruleset : nullptr));
}

std::string rulesetText(const Table& table) {
  return answer([&](json::Writer& out) { out.value(*table.record().rulesetText); });
}

std::string appliedLayers(const Table& table) {
  return answer([&](json::Writer& out) {
    out.array(table.rules().appliedLayers, [&](ruleset::Index layer) { out.value(table.rules().layers[layer].id); });
  });
}

}  // namespace

std::string refusalOf(const engine::Failure& failure) {
  if (failure.fault == engine::Fault::InvalidRuleset) {
    return rulesetRefusal(failure.rejected->report, failure.rejected->text);
  }
  return refusal(codeOf(failure), messageOf(failure, translation()), [&](json::Writer& out) {
    if (!failure.pointer.empty()) out.member("pointer", failure.pointer);
  });
}

std::string replyOf(const Result<void>& result) { return result ? done() : refusalOf(result.error()); }

std::size_t positionOf(double number) {
  const bool isPosition = number >= 0 && number < INT32_MAX && number == std::floor(number);
  return isPosition ? static_cast<std::size_t>(number) : INT32_MAX;
}

Result<std::size_t> placeOf(const Table& table, std::string_view whoJson) {
  return engine::parseJson(whoJson).and_then([&](const json::Document& document) {
    const json::Value who = document.root();
    if (who.isString()) return table.find(who.string());
    const std::size_t place = positionOf(who.number(-1));
    return table.checkPlace(place).transform([&] { return place; });
  });
}

engine::NewCharacter readCharacter(JsonReader& reader, json::Value value) {
  reader.closedObject(value, {"name", "build"});
  engine::NewCharacter character{.name = reader.string(reader.need(value, "name"))};
  if (const json::Value build = value["build"]) character.sheet = engine::readGivenSheet(reader, build);
  return character;
}

EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Table>("Table").smart_ptr<std::shared_ptr<Table>>("SharedTable");
  emscripten::function("openTable", &openTable);
  emscripten::function("restoreTable", &restoreTable);
  emscripten::function("tableSave", &saveTable);
  emscripten::function("tableSetRuleset", &setRuleset);
  emscripten::function("tableRuleset", &rulesetText);
  emscripten::function("tableLayers", &appliedLayers);
  emscripten::constant("mostSaveBytes", engine::kMaxSaveBytes);
  emscripten::function("saveTooLarge", +[] { return refusalOf(engine::saveTooLarge()); });
}

}  // namespace bombowa::bridge
