#include "engine/table/console.h"

#include <doctest/doctest.h>

#include "load/load.h"
#include "state/clock_json.h"
#include "state/live_json.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

template <class Content>
Content required(engine::Result<Content> result) {
  REQUIRE_MESSAGE(result.has_value(), messageOf(result.error()).english());
  if constexpr (!std::is_void_v<Content>) return std::move(*result);
}

engine::Table openWith(std::string_view members, std::initializer_list<Seat> seats) {
  engine::TableOptions options;
  for (const auto& [name, build] : seats) {
    options.characters.push_back({std::string(name), build.empty() ? std::nullopt : std::optional{sheetFrom(build)}});
  }
  return required(engine::Table::open(rulesetTextWith(members), options));
}

engine::AppliedTag lastTag(engine::Table& table, std::string_view reply) {
  const engine::AppliedReply applied = required(table.apply(reply));
  REQUIRE(!applied.tags.empty());
  return applied.tags.back();
}

}  // namespace

const std::string_view kSampleRules = R"(
  "sheet": {
    "fields": [
      {"id": "xp", "label": "Xp", "type": "number", "min": 0, "max": 100},
      {"id": "girth", "label": "Girth", "type": "number", "min": 0, "max": 9, "default": 3},
      {"id": "motto", "label": "Motto", "type": "text", "maxLength": 8}],
    "advancement": {"fields": ["xp", "girth", "motto"]},
    "live": {
      "pools": [
        {"id": "vigor", "label": "Vigor", "max": {"const": 10}, "allowTemp": true},
        {"id": "spark", "label": "Spark", "max": {"const": 3}},
        {"id": "small", "label": "Small dice", "max": {"const": 3}, "group": "dice"},
        {"id": "big", "label": "Big dice", "max": {"const": 2}, "group": "dice"}],
      "tracks": [
        {"id": "dread", "label": "Dread", "min": 0, "max": 6},
        {"id": "harm", "label": "Harm", "min": 0, "max": 3,
         "levels": [{"label": "Sore", "penalty": 0}, {"label": "Hurt", "penalty": -1}, {"label": "Maimed", "penalty": -3}],
         "kinds": [{"id": "cut", "label": "Cut", "severity": 2}, {"id": "bruise", "label": "Bruise", "severity": 1}]},
        {"id": "strain", "label": "Strain", "min": 0, "max": {"field": "girth"}, "fill": "indexed", "onFull": "refuse",
         "boxes": {"penalty": {"by": "filled", "table": [[0, 0], [2, -1]]}},
         "kinds": [{"id": "s", "label": "S", "severity": 1}]}],
      "conditions": [{"id": "dazed", "label": "Dazed"}],
      "states": [{"id": "form", "label": "Form", "values": ["human", "wolf"],
                  "valueLabels": {"human": "Human", "wolf": "Wolf"}}],
      "text": [{"id": "aim", "label": "Aim", "maxLength": 10}]}},
  "combat": {"health": {"pool": "vigor"}},
  "rests": [
    {"id": "nap", "label": "Nap", "restore": [
      {"pool": "vigor", "by": {"fractionOfMax": 0.25, "round": "up"}},
      {"track": "harm", "kind": "bruise", "to": "min"}]},
    {"id": "camp", "label": "Camp", "clear": {"conditions": "all"}, "restore": [
      {"poolGroup": "dice", "by": {"fractionOfMax": 0.5}, "shared": true},
      {"pool": "spark", "to": "max"},
      {"state": "form", "to": "default"}]}],
  "party": {
    "label": "Barge",
    "fields": [
      {"id": "fame", "label": "Fame", "type": "number", "min": 0, "max": 9},
      {"id": "hands", "label": "Hands", "type": "number", "min": 0, "max": 3},
      {"id": "lore", "label": "Lore", "type": "number", "min": 0, "max": 50}],
    "pools": [{"id": "coin", "label": "Coin", "max": {"const": 8}, "start": "empty"},
              {"id": "oars", "label": "Oars", "max": {"field": "hands"}}],
    "fromMembers": [{"field": "hands", "count": true}, {"field": "lore", "sum": "xp"}],
    "advancement": {"fields": ["fame"]}},
  "clocks": {})";

engine::GivenSheet sheetFrom(std::string_view json) { return required(engine::readJson(json, engine::readGivenSheet)); }

Console::Console(std::string_view members, std::initializer_list<Seat> seats) : table(openWith(members, seats)) {}

std::string Console::rewrite(std::string_view reply) { return required(table.apply(reply)).text; }

std::string Console::run(std::string_view reply) {
  const engine::Receipt receipt = lastTag(table, reply).receipt;
  return receipt.ok() ? std::string(receipt["now"]) : text::concat({"refused: ", receipt["reason"]});
}

std::string Console::sheet(std::string_view body) { return run(text::concat({"[sheet: ", body, "]"})); }

std::string Console::hint(std::string_view reply) {
  const auto failure = lastTag(table, reply).hint;
  return failure ? messageOf(*failure).english() : "";
}

double Console::read(std::string_view reference, std::size_t character) const {
  const auto loaded = ruleset::loadValueRef(reference, table.rules(), table.rules().sheet);
  REQUIRE(loaded.ref.has_value());
  return table.state().characters[character].sheet.read(*loaded.ref);
}

std::string Console::live(std::size_t character) const {
  json::Writer out;
  writeLiveState(out, table.state().characters[character].sheet.live());
  return out.text();
}

std::string Console::build(std::size_t character) const {
  json::Writer out;
  writeStoredSheet(out, table.state().characters[character].sheet.stored());
  return out.text();
}

void Console::setBuild(std::string_view json, std::size_t character) {
  required(table.setSheet(character, sheetFrom(json)));
}

void Console::setRules(std::string_view members) { required(table.setRuleset(rulesetTextWith(members), {})); }

std::string stateText(const engine::Table& table) {
  json::Writer out;
  const auto write = [&](const engine::Character& character) {
    writeStoredSheet(out.value(character.name), character.sheet.stored());
    writeLiveState(out, character.sheet.live());
  };
  out.beginArray();
  for (const engine::Character& character : table.state().characters) write(character);
  if (table.state().party) write(*table.state().party);
  engine::writeClocks(out, table.state().clocks);
  return out.endArray().text();
}

}  // namespace bombowa::test
