#include <doctest/doctest.h>

#include <array>

#include "assist/messages.h"
#include "assist/symbols.h"
#include "ruleset/assist/typing.h"
#include "support/rulesets.h"

namespace bombowa::test {
namespace {

/// In this ruleset, two names that start with "x" are spelt alike only if they refer to the same thing.
const std::string& linkedRuleset() {
  static const std::string text = rulesetTextWith(R"(
    "sheet": {
      "skills": [{"id": "xrow", "label": "Row"}],
      "fields": [
        {"id": "kin", "label": "Kin", "type": "enum", "values": ["xheron", "xOtter"]},
        {"id": "reach_xriver", "label": "Reach", "type": "number", "min": 0, "max": 5},
        {"id": "mood", "label": "Mood", "type": "enum", "values": ["calm", "xgrim"]}],
      "derived": [
        {"id": "knack_xbone", "label": "Knack", "op": "wordsTable", "from": {"field": "mood"}, "table": {"xgrim": 1}},
        {"id": "knack_iron", "label": "Iron", "op": "sum",
         "of": [{"listSum": {"list": "kit", "count": true, "where": {"column": "make", "equals": "xbone"}}}]}],
      "lists": [
        {"id": "kit", "label": "Kit", "maxItems": 5, "contextual": {"name": "name", "skill": "helps", "bonus": "xedge"},
         "columns": [
          {"id": "name", "label": "Name", "type": "text", "maxLength": 20},
          {"id": "make", "label": "Make", "type": "enum", "values": ["iron", "xbone"]},
          {"id": "from", "label": "From", "type": "enum", "values": ["nobody", "xheron"]},
          {"id": "helps", "label": "Helps", "type": "enum", "values": ["xrow"]},
          {"id": "xedge", "label": "Edge", "type": "number", "min": 0, "max": 3},
          {"id": "worn", "label": "Worn", "type": "boolean"}]}],
      "live": {"pools": [{"id": "xluck", "label": "Luck", "max": {"const": 3}}]},
      "builder": {
        "pools": [{"id": "points", "label": "Points", "budget": {"const": 9}, "creditLimit": 3,
                   "caps": [{"filter": "xflaw", "maxCredit": 2}]}],
        "constraints": [{"id": "few", "label": "Few", "step": "gear", "max": {"const": 2},
                         "rows": {"list": "kit", "filter": {"column": "make", "equals": "xbone"}}}],
        "steps": [
          {"id": "people", "label": "People", "kind": "catalog", "catalog": "peoples", "field": "kin"},
          {"id": "gifts", "label": "Gifts", "kind": "catalog", "catalog": "tools", "filters": {"school": ["xriver", "sea"]},
           "within": {"step": "people", "filter": "known"}, "stamp": {"make": "xbone", "from": {"fromWithin": "id"}},
           "upTo": {"filter": "size", "value": {"const": 1}, "per": {"filter": "school", "prefix": "reach_"}},
           "quotas": [{"filter": "school", "value": "xriver", "min": 0, "max": 1}]},
          {"id": "gear", "label": "Gear", "kind": "rows", "list": "kit", "pool": "points",
           "cost": {"add": 1, "overrides": [{"derived": {"prefix": "knack_", "cell": "make"}, "cost": 0}]}},
          {"id": "wear", "label": "Wear", "kind": "mark", "list": "kit", "column": "worn", "max": 1, "where": {"make": "xbone"}},
          {"id": "start", "label": "Start", "kind": "initialize", "writes": [{"field": "mood", "value": "xgrim"}]},
          {"id": "buy", "label": "Buy", "kind": "spend", "pool": "points", "offers": [
            {"id": "lame", "label": "Lame", "target": {"field": "reach_xriver"}, "min": 0, "max": 1,
             "cost": {"flat": -1}, "credit": true, "tags": ["xflaw"]}]}]}},
    "combat": {"health": {"pool": "xluck"}, "threat": {"tiers": [{"id": "low", "label": "Low", "health": [1, 2],
      "defense": 1, "toHit": 1, "damagePerRound": [1, 2], "saveDifficulty": 1}]}},
    "catalogs": [
      {"id": "foes", "label": "Foes", "holds": "creatures", "entries": [{"id": "eel", "label": "Eel",
        "creature": {"tier": "low", "sheet": {"skills": {"xrow": "none"}, "lists": {"kit": [{"xedge": 1}]}}}}]},
      {"id": "peoples", "label": "Peoples", "entries": [
        {"id": "xheron", "label": "Heron", "grants": {}, "exclusive": "xbirth"},
        {"id": "otter", "label": "xOtter", "grants": {}, "exclusive": "xbirth"}]},
      {"id": "tools", "label": "Tools", "feeds": ["kit"], "filters": [
        {"id": "school", "label": "School", "type": "text"}, {"id": "size", "label": "Size", "type": "number"},
        {"id": "known", "label": "Known", "type": "tags"},
        {"id": "suits", "label": "Suits", "type": "text", "startFrom": {"field": "mood"}}],
       "entries": [{"id": "gaff", "label": "Gaff", "rows": [{"list": "kit", "values": {"make": "xbone"}}],
                    "filters": {"school": "xriver", "known": ["xheron"], "suits": "xgrim"},
                    "mechanics": {"kind": "buff", "cost": [{"pool": "xluck", "amount": 1}]}}]}],
    "layers": [{"id": "dry", "label": "Dry", "catalogs": [{"id": "tools", "hide": {"filter": "school", "equals": "xriver"}}]}],
    "battle": {"health": {"pool": "xluck"}, "skills": [{"list": "kit", "onlyWhen": "worn",
      "alwaysWhen": {"column": "xedge", "equals": 1}}]})");
  return text;
}

std::string withEvery(std::string text, std::string_view old, std::string_view with) {
  while (text.contains(old)) text.replace(text.find(old), old.size(), with);
  return text;
}

TEST_CASE("from any of its places, a name is renamed wherever play or Marinara looks it up") {
  using namespace ruleset::assist;
  const std::string& text = linkedRuleset();
  const std::array sources{rulesetSource(text)};
  const ruleset::Report report = sources[0].check(text, nullptr);
  REQUIRE_MESSAGE(report.valid(), messagesOf(report));
  for (const std::string_view name :
       {"xrow", "xheron", "xOtter", "xriver", "xgrim", "xbone", "xedge", "xluck", "xflaw", "xbirth"}) {
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
      INFO(text.substr(at - 30, 50));
      const auto symbol = symbolsIn(sources)(0, at + 1);
      REQUIRE(symbol);
      const auto edits = renamed(sources, *symbol, withEvery(symbol->name, name, "fresh"), false);
      CHECK((edits && applied(text, edits->front()) == withEvery(text, name, "fresh")));
    }
  }
}

TEST_CASE("an id that the builder finds by its prefix has to keep it") {
  using namespace ruleset::assist;
  const std::array sources{rulesetSource(linkedRuleset())};
  const auto symbol = symbolsIn(sources)(0, linkedRuleset().find("knack_xbone"));
  CHECK(renamed(sources, *symbol, "flair", false).error().problem == ruleset::problem::kPrefixDropped);
}

TEST_CASE("names that no rule insists on are offered too") {
  const auto offeredFor = [](std::string_view old, std::string_view with) {
    return offeredAt(swapped(linkedRuleset(), old, with));
  };
  CHECK(offeredFor(R"("stamp":{"make":"xbone")", R"("stamp":{"make":"‸")") == "iron xbone true false { fromWithin }");
  CHECK(offeredFor(R"("equals":"xriver")", R"("equals":"‸")") == "xriver sea");
  CHECK(offeredFor(R"("known":["xheron"])", R"("known":["‸"])") == "xheron otter");
  CHECK(offeredFor(R"("health":{"pool":"xluck")", R"("health":{"pool":"‸")") == "xluck");
}

}  // namespace
}  // namespace bombowa::test
