#include <doctest/doctest.h>

#include "base/messages.h"
#include "engine/table/console.h"
#include "sheet/admission.h"
#include "state/messages.h"

using namespace bombowa;
namespace fault = engine::fault;
using test::Console;

namespace {

constexpr std::string_view kThirdLayout = R"("sheet": {
  "version": 3,
  "skills": [{"id": "sail", "label": "Sail"}],
  "fields": [{"id": "trade", "label": "Trade", "type": "text", "maxLength": 40},
             {"id": "sea", "label": "Sea", "type": "number", "min": 0, "max": 9},
             {"id": "land", "label": "Land", "type": "number", "min": 0, "max": 9},
             {"id": "other", "label": "Other", "type": "number", "min": 0, "max": 9}],
  "lists": [{"id": "kit", "label": "Kit", "maxItems": 9, "columns": [
    {"id": "name", "label": "Name", "type": "text", "maxLength": 20},
    {"id": "size", "label": "Size", "type": "number", "min": 0, "max": 9}]}],
  "live": {"pools": [{"id": "wind", "label": "Wind", "max": {"field": "sea"}},
                     {"id": "legs", "label": "Legs", "max": {"const": 9}}]},
  "migrations": [
    {"from": 2, "steps": [
      {"route": "level", "by": "trade", "else": "other", "default": 1,
       "cases": [{"words": ["pilot", "eel catcher"], "to": "sea"}, {"words": ["drover"], "to": "land"}]},
      {"setColumn": {"list": "kit", "where": {"name": ["gaff"]}, "column": "size", "to": 2}},
      {"routeLive": "pool", "from": "breath", "cases": ["wind"], "else": "legs"}]},
    {"from": 1, "steps": [{"rename": "field", "from": "job", "to": "trade"},
                          {"rename": "skill", "from": "row", "to": "sail"}]}]})";

engine::Result<engine::StoredSheet> imported(std::string_view text) {
  return engine::importSheet(Console(kThirdLayout, {}).table.rules().sheet, text);
}

std::string routedTo(const std::string& trade) {
  const auto fields = imported(R"({"v": 2, "build": {"fields": {"trade": )" + trade + "}}}")->build.fields;
  return fields.begin()->first;
}

}  // namespace

TEST_CASE("migrations run by rising layout, copy rather than move, and leave unknown keys alone") {
  const Console console(kThirdLayout, {{"Ada", R"({"v": 1, "note": [1, {"a": null}], "build": {"$comment": "mine",
    "skills": {"row": "none"}, "bonuses": {"row": 1, "sail": 2}, "fields": {"job": "Ex-pilot", "level": 4},
    "lists": {"kit": [{"name": " GAFF "}, {"name": "Net", "_catalog": "tools/net"}]}}})"}});
  CHECK(
      console.build() ==
      R"({"v":3,"build":{"abilities":{},"skills":{"row":"none","sail":"none"},"saves":{},"bonuses":{"row":1,"sail":2},)"
      R"("fields":{"job":"Ex-pilot","level":4,"sea":4,"trade":"Ex-pilot"},"lists":{"kit":[{"name":" GAFF ","size":2},)"
      R"({"_catalog":"tools/net","name":"Net"}]},"$comment":"mine"},"note":[1,{"a":null}]})");
}

TEST_CASE("a route takes its one matching target, and otherwise its else") {
  CHECK(routedTo(R"("Pilot and eel  catcher")") == "sea");
  CHECK(routedTo(R"("drover")") == "land");
  CHECK(routedTo(R"("pilot/drover")") == "other");
  CHECK(routedTo("7") == "other");
}

TEST_CASE("a bare build and a sheet from a later layout are not migrated") {
  CHECK(!Console(kThirdLayout, {{"Ada", R"({"fields": {"job": "x"}})"}}).build().contains("trade"));
  const auto later = imported(R"({"v": 9, "build": {}})");
  CHECK(later->version == 9);
  CHECK(later->build.fields.empty());
}

TEST_CASE("a table that moves to a new layout migrates builds and live state") {
  Console console(R"("sheet": {"live": {"pools": [{"id": "breath", "label": "Breath", "max": {"const": 5}}]}})",
                  {{"Ada", R"({"fields": {"job": "pilot", "level": 4}})"}, {"Bo", "{}"}});
  console.sheet("who=party op=spend pool=breath amount=2");
  // An author types the new version number before typing its migrations.
  console.setRules(R"("sheet": {"version": 3})");
  console.setRules(kThirdLayout);
  CHECK(console.sheet("op=spend pool=wind amount=1") == "2/4");
  CHECK(console.live(1) == R"({"pools":{"legs":{"value":3}}})");
}

TEST_CASE("an advanced value follows a rename, and still goes back with history") {
  for (const std::string_view build : {"", "{}"}) {
    Console console(R"("sheet": {"fields": [{"id": "job", "label": "Job", "type": "text", "maxLength": 9}],
                                 "advancement": {"fields": ["job"]}})",
                    {{"Ada", build}});
    console.sheet("op=advance field=job to=Pilot");
    console.setRules(kThirdLayout);
    CHECK(console.build().contains(R"("trade":"Pilot")"));
    console.setBuild(console.build());
    REQUIRE(console.table.deleteMessage(0));
    CHECK(!console.build().contains("Pilot"));
  }
}

TEST_CASE("a file that is no sheet is refused at the place of its first fault") {
  const auto refusal = [](const std::string& text) {
    const auto sheet = imported(text);
    REQUIRE(!sheet);
    return std::pair(&sheet.error().fault.message(), sheet.error().pointer);
  };
  const auto inBuild = [&](const std::string& members) { return refusal(R"({"v": 1, "build": {)" + members + "}}"); };
  using Place = std::pair<const AnyMessage*, std::string>;
  CHECK(refusal(" \n") == Place(&fault::kEmptyText, ""));
  CHECK(refusal("[]") == Place(&fault::kNotASheet, ""));
  CHECK(refusal(R"({"abilities": {}})") == Place(&fault::kNotASheet, ""));
  CHECK(refusal(R"({"v": 0, "build": {}})") == Place(&fault::kNotAnIntegerIn, "/v"));
  CHECK(refusal(R"({"v": 1, "build": null})") == Place(&fault::kNotAnObject, "/build"));
  CHECK(inBuild(R"("abilities": {"a/b": "14"})") == Place(&fault::kNotANumber, "/build/abilities/a~1b"));
  CHECK(inBuild(R"("fields": {"a": null})") == Place(&fault::kNotAScalar, "/build/fields/a"));
  CHECK(inBuild(R"("lists": {"kit": [{}, 3]})") == Place(&fault::kNotAnObject, "/build/lists/kit/1"));
  CHECK(inBuild(R"("skills": {"a": ")" + std::string(41, 'x') + "\"}") ==
        Place(&fault::kStringTooLong, "/build/skills/a"));
  CHECK(inBuild(R"("more": ")" + std::string(65536, 'x') + "\"") == Place(&fault::kSheetTooLarge, ""));
}

TEST_CASE("a sheet's file may have a byte order mark and CRLF, and a slip in its JSON is named with its line") {
  CHECK(imported("\xEF\xBB\xBF{\r\n\"v\": 3,\r\n\"build\": {}\r\n}\r\n") == imported(R"({"v":3,"build":{}})").value());
  const std::string message = messageOf(imported("{\"v\": 3,\r\n\"build\": {},\r\n}").error()).english();
  CHECK(message.contains("line 2"));
  CHECK(message.contains("comma"));
}
