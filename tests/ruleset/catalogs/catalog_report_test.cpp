#include <doctest/doctest.h>

#include "load/load.h"
#include "ruleset/support/edits.h"
#include "support/fixtures.h"
#include "support/rulesets.h"

namespace bombowa::test {
namespace {

ruleset::Report reportWith(std::string_view edits) {
  return ruleset::loadRuleset(edited(projectFile("tests/fixtures/catalogs.json"), edits)).report;
}

std::string uncheckedInCatalogs(std::string_view edits) {
  std::string pointers;
  for (const ruleset::Place& place : reportWith(edits).unchecked) {
    if (place.pointer.starts_with("/catalogs"))
      pointers += place.pointer.substr(std::string_view("/catalogs").size()) + " ";
  }
  return pointers;
}

/// Returns the Capability API version that a catalog with these members needs, in a ruleset with a list for it to feed.
int minorOfCatalog(const std::string& catalog, const std::string& more = "") {
  const ruleset::Report report = ruleset::loadRuleset(rulesetTextWith(more + R"(
    "sheet": {"lists": [{"id": "l", "label": "L", "maxItems": 9, "columns": [
      {"id": "t", "label": "T", "type": "text", "maxLength": 9},
      {"id": "n", "label": "N", "type": "number", "min": 0, "max": 9}]}], 
      "live": {"pools": [{"id": "p", "label": "P", "max": {"const": 1}}]}},
    "catalogs": [{"id": "c", "label": "C", )" + catalog + "}]"))
                                     .report;
  REQUIRE_MESSAGE(report.valid(), messagesOf(report));
  return report.features.front().minor;
}

int minorOfEntry(const std::string& row, const std::string& entry = "") {
  return minorOfCatalog(R"("feeds": ["l"], "entries": [{"id": "e", "label": "E", )" + entry +
                        R"("rows": [{"list": "l", "values": {"t": "A", "n": 1})" + row + "}]}]");
}

}  // namespace

TEST_CASE("what Marinara accepts of a catalog is accepted") {
  static constexpr const char* kEdits[] = {
      R"("/catalogs/0/entries/0/summary": "")",
      R"("/catalogs/0/entries/0/rows/0/values/name": "")",
      R"("/catalogs/0/entries/0/rows/0/values/harm": "a handful")",
      R"("/catalogs/0/entries/0/rows/0/values/$comment": [1])",
      R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"skillMod": "haul"})",
      R"("/catalogs/0/entries/0/mechanics/zone": {"any": null}, "/catalogs/0/entries/0/mechanics/area": {"shape": "box", "size": 1})",
      R"("/catalogs/0/entries/3/rows/0/standsFor": "lent/anything")",
      R"("/catalogs/1/entries/0/item/stores": {"any": 7})",
      R"("/catalogs/1/entries/3/item/binds/cursed": true)",
      R"x("/catalogs/3/feeds": "(gone)")x",
      R"("/catalogs/4/from/sheet/fields/level": null)",
      R"("/catalogs/4/from/sheet/refs/power": {"derived": "not_here"})",
      R"("/catalogs/4/entries": [{"id": "a", "label": "A", "filters": {"theirs": 1}, "variantOf": "lent-one",
                                  "rows": [{"list": "tricks", "values": {"name": "A"}}]}])",
      R"("/layers/0/catalogs/0": {"id": "lent", "hide": {"filter": "theirs", "equals": "x"}})",
  };
  for (const char* const edits : kEdits) {
    const ruleset::Report report = reportWith(edits);
    CHECK_MESSAGE(report.diagnostics.empty(), std::string(edits), messagesOf(report));
  }
}

TEST_CASE("only what is opaque in a catalog is listed as not checked") {
  CHECK(uncheckedInCatalogs("") == "/3/asset /4/from ");
  CHECK(uncheckedInCatalogs(R"("/catalogs/1/entries/1/item/stack": 3, "/catalogs/1/entries/4/item/binds/needs": [])") ==
        "/1/entries/4/item/binds/needs /3/asset /4/from ");
}

TEST_CASE("each part of a catalog asks for its own Capability API") {
  const std::string scaled = R"(, "scaled": {"n": {"from": {"const": 1}}})";
  CHECK(minorOfEntry("") == 21);
  CHECK(minorOfCatalog(R"("asset": "catalogs/c.json")") == 21);
  CHECK(minorOfEntry(scaled) == 23);
  CHECK(minorOfCatalog(R"("holds": "creatures", "entries": [])", R"("combat": {"health": {"pool": "p"}},)") == 27);
  CHECK(minorOfCatalog(R"("holds": "items", "entries": [])",
                       R"("items": {"categories": [{"id": "a", "label": "A"}]},)") == 49);
  CHECK(minorOfEntry(R"(}, {"list": "l", "values": {"t": "B"})") == 21);
  CHECK(minorOfEntry(scaled + R"(}, {"list": "l", "values": {"t": "B"})") == 92);
  CHECK(minorOfEntry("", R"("exclusive": "g",)") == 94);
  CHECK(minorOfEntry("", R"("offeredWhen": {"const": 1},)") == 99);
  CHECK(minorOfCatalog(R"("from": {"ruleset": "r", "catalog": "c"})") == 220);
  CHECK(minorOfEntry(
            "", R"("mechanics": {"kind": "buff", "targetsScale": {"from": {"const": 1}, "table": [[1, 1]]}},)") == 305);
  CHECK(minorOfEntry("", R"("icon": "ic_fire",)") == 338);
  CHECK(minorOfEntry(R"(, "scaled": {"t": {"from": {"const": 1}, "texts": [[1, "B"]]}})") == 411);
  CHECK(minorOfEntry(R"(, "standsFor": "c/e")") == 493);
  CHECK(minorOfEntry("", R"("exclusive": "g", "exclusiveDefault": true,)") == 772);
}

TEST_CASE("a scaled column that reaches a list shows the way there") {
  const ruleset::Report report = reportWith(R"("/catalogs/0/entries/0/rows/0/scaled/uses/from": {"derived": "known"})");
  REQUIRE(report.diagnostics.at(0).chain.size() == 2);
  CHECK(report.diagnostics[0].chain[1].place.pointer == "/sheet/derived/0/of/0/listSum");
}

}  // namespace bombowa::test
