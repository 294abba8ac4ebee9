#include <doctest/doctest.h>

#include <cmath>

#include "engine/table/console.h"
#include "sheet/rollable_rows.h"
#include "sheet/words.h"

using namespace bombowa;
using test::Console;

namespace {

constexpr std::string_view kMarsh = R"(
  "resolution": {
    "abilityModifier": {"op": "floorHalfMinusTen"}, "proficiency": {"bonus": {"derived": "knack"}},
    "proficiencyTiers": [{"id": "none", "label": "None"}, {"id": "half", "label": "Half", "multiplier": 0.5, "round": "up"},
                         {"id": "full", "label": "Full", "multiplier": 1, "flat": 1}]},
  "sheet": {
    "sections": [{"id": "talk", "label": "Talk", "untrained": {"by": -2}}],
    "abilities": [{"id": "grip", "label": "Grip", "min": 1, "max": 20, "default": 10},
                  {"id": "wit", "label": "Wit", "min": 1, "max": 20, "default": 10},
                  {"id": "poise", "label": "Poise", "min": 1, "max": 16, "default": 1,
                   "value": [{"abilityScore": "grip"}, {"const": 0.9}]}],
    "skills": [{"id": "row", "label": "Row", "ability": "grip"},
               {"id": "barter", "label": "Barter", "ability": "wit", "section": "talk"},
               {"id": "sing", "label": "Sing", "section": "talk", "untrained": "normal"},
               {"id": "dive", "label": "Dive", "ability": "grip", "cap": {"livePool": "breath"}}],
    "saves": [{"id": "stand", "label": "Stand", "ability": "poise", "untrained": {"add": {"const": 0.5}}}],
    "fields": [{"id": "rank", "label": "Rank", "type": "number", "min": 1, "max": 10},
               {"id": "home", "label": "Home", "type": "text", "maxLength": 40},
               {"id": "key", "label": "Key", "type": "enum", "values": ["grip", "wit", "luck"]}],
    "derived": [
      {"id": "knack", "label": "Knack", "op": "stepTable", "from": {"field": "rank"}, "table": [[1, 2], [5, 3]]},
      {"id": "lungs", "label": "Lungs", "op": "scale", "of": {"abilityScore": "grip"}, "multiplier": 0.25, "round": "nearest"},
      {"id": "debt", "label": "Debt", "op": "scale", "of": {"field": "rank"}, "multiplier": -0.5, "round": "nearest"},
      {"id": "least", "label": "Least", "op": "min", "of": [{"field": "rank"}, {"const": 5}]},
      {"id": "most", "label": "Most", "op": "max", "of": [{"field": "rank"}, {"const": 5}]},
      {"id": "haul", "label": "Haul", "op": "multiply", "of": [{"field": "rank"}, {"field": "rank"}, {"const": 0.5}]},
      {"id": "void", "label": "Void", "op": "multiply", "of": [{"derived": "haul"}, {"const": 0}]},
      {"id": "slip", "label": "Slip", "op": "enumTable", "from": {"liveState": "footing"}, "table": {"mud": -2}, "default": 7},
      {"id": "keyed", "label": "Keyed", "op": "enumTable", "from": {"field": "key"}, "table": {"grip": 4}},
      {"id": "local", "label": "Local", "op": "wordsTable", "from": {"field": "home"},
       "table": {"eel reach": 1, "fen": 2}, "default": -1},
      {"id": "guard", "label": "Guard", "op": "sum", "of": [{"saveMod": "stand"}, {"const": 10}]}],
    "lists": [{"id": "kit", "label": "Kit", "maxItems": 2, "hideWhen": {"field": "home", "in": ["away"]},
      "checks": [{"id": "use", "name": "name", "rating": "weight", "ability": "grip"}],
      "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 20},
                  {"id": "weight", "label": "Weight", "type": "number", "min": 0, "max": 5, "default": 1},
                  {"id": "wet", "label": "Wet", "type": "number", "min": 0, "max": 5, "integer": false},
                  {"id": "load", "label": "Load", "type": "number", "min": 0, "max": 6, "sum": ["weight", "wet"]},
                  {"id": "held", "label": "Held", "type": "boolean", "default": true},
                  {"id": "lost", "label": "Lost", "type": "boolean"}]}],
    "live": {
      "pools": [{"id": "breath", "label": "Breath", "max": {"derived": "lungs"}}],
      "tracks": [{"id": "tide", "label": "Tide", "min": -2, "max": {"field": "rank"}, "startFrom": {"const": 2.7},
                  "hideWhen": {"field": "key", "equals": "luck"}}],
      "states": [{"id": "footing", "label": "Footing", "values": ["mud", "dry"],
                  "hideWhen": {"field": "key", "equals": "luck"}}]}})";

Console marsh(std::string_view build) { return Console(kMarsh, {{"Ada", build}}); }

double derived(const Console& console, const std::string& id) { return console.read(R"({"derived": ")" + id + "\"}"); }

Console withField(const std::string& member) { return marsh(R"({"fields": {)" + member + "}}"); }

}  // namespace

TEST_CASE("the format's worked sheet") {
  Console console = marsh(R"({"abilities": {"grip": 14, "wit": 7}, "fields": {"rank": 12}, "bonuses": {"row": 1},
                              "skills": {"row": "half", "barter": "wizard", "dive": "full"}})");
  CHECK(console.read(R"({"abilityMod": "grip"})") == 2);
  CHECK(console.read(R"({"abilityMod": "wit"})") == -2);
  CHECK(derived(console, "knack") == 3);
  CHECK(console.read(R"({"livePool": "breath"})") == 4);
  CHECK(console.read(R"({"skillMod": "row"})") == 5);
  CHECK(console.read(R"({"skillMod": "barter"})") == -4);
  CHECK(console.read(R"({"skillMod": "sing"})") == 0);
  CHECK(console.read(R"({"skillMod": "dive"})") == 4);
  console.sheet("op=spend pool=breath amount=3");
  CHECK(console.read(R"({"skillMod": "dive"})") == 1);

  const engine::SkillValue dive = console.table.state().characters[0].sheet.numbers().skills[3];
  CHECK(std::tuple(dive.ability, dive.training, dive.uncapped, dive.cap) == std::tuple(2, 4, 6, 1));
}

TEST_CASE("only scale rounds, halves go up, and a step table starts at its first value") {
  const Console five = withField(R"("rank": 5)");
  CHECK(derived(five, "debt") == -2);
  CHECK(derived(five, "haul") == 12.5);
  CHECK(derived(five, "knack") == 3);
  const Console low = withField(R"("rank": 0.5)");
  CHECK(derived(low, "knack") == 2);
  CHECK(derived(low, "least") == 0.5);
  CHECK(derived(low, "most") == 5);
  CHECK(!std::signbit(derived(low, "debt")));
}

TEST_CASE("a value of the wrong type reads as the blank value") {
  CHECK(withField(R"("rank": "7")").read(R"({"field": "rank"})") == 1);
  CHECK(derived(withField(R"("key": "gone")"), "keyed") == 4);
  CHECK(derived(withField(R"("home": 3)"), "local") == -1);
}

TEST_CASE("a formula that overflows gives what doubles give, and limits stay in range") {
  Console console = marsh(R"({"abilities": {"grip": 1e308}, "fields": {"rank": 1e308}})");
  CHECK(std::isinf(derived(console, "haul")));
  CHECK(std::isnan(derived(console, "void")));
  CHECK(console.read(R"({"livePool": "breath"})") == 1000000);
  CHECK(console.read(R"({"liveTrack": "tide", "read": "remaining"})") == 999998);
  CHECK(withField(R"("rank": -1e308)").read(R"({"liveTrack": "tide"})") == -2);
}

TEST_CASE("a computed ability ignores what is stored, and all that reads it follows") {
  const Console console = marsh(R"({"abilities": {"grip": 13, "poise": 2}})");
  CHECK(console.read(R"({"abilityScore": "poise"})") == 13);
  CHECK(derived(console, "guard") == 11.5);
  CHECK(marsh(R"({"abilities": {"grip": 19}})").read(R"({"abilityScore": "poise"})") == 16);
}

TEST_CASE("an enum with no default names an ability only once a value is stored") {
  constexpr std::string_view kRef = R"({"abilityModFromField": "key"})";
  CHECK(marsh(R"({"abilities": {"grip": 18}})").read(kRef) == 0);
  CHECK(marsh(R"({"abilities": {"grip": 18}, "fields": {"key": "grip"}})").read(kRef) == 4);
  CHECK(marsh(R"({"abilities": {"grip": 18}, "fields": {"key": "luck"}})").read(kRef) == 0);
}

TEST_CASE("a words table takes its first key that stands as a whole word") {
  CHECK(derived(withField(R"("home": "Fen, or EEL \t Reach")"), "local") == 1);
  CHECK(derived(withField(R"("home": "fens")"), "local") == -1);
  CHECK(engine::holdsWholePhrase("ex-Pilot2", " pilot "));
  CHECK(engine::holdsWholePhrase("pilots, a pilot", "pilot"));
  CHECK(engine::holdsWholePhrase("ŻÓŁW", "żółw"));
  CHECK(!engine::holdsWholePhrase("pilotów", "pilot"));
}

TEST_CASE("tracks and states are read live, and as nothing when hidden") {
  Console console = withField(R"("rank": 6)");
  CHECK(console.read(R"({"liveTrack": "tide", "read": "filled"})") == 4);
  CHECK(derived(console, "slip") == -2);
  console.run("[sheet: op=state state=footing value=dry][sheet: op=track track=tide to=5]");
  CHECK(derived(console, "slip") == 7);

  console.setBuild(R"({"fields": {"key": "luck"}})");
  CHECK(console.read(R"({"liveTrack": "tide", "read": "filled"})") == 0);
  CHECK(console.sheet("op=track track=tide by=1") == "refused: unknown-track");
  CHECK(console.sheet("op=state state=footing value=mud") == "refused: unknown-state");
  console.setBuild(R"({"fields": {"rank": 3}})");
  CHECK(console.read(R"({"liveTrack": "tide"})") == 3);
  console.setBuild(R"({"fields": {"rank": 9}})");
  CHECK(console.read(R"({"liveTrack": "tide"})") == 5);
}

TEST_CASE("a list is summed over all its rows, with column defaults and computed cells") {
  const std::string kit = R"("lists": {"kit": [{"name": "Gaff!", "weight": 9, "load": 1}, {"name": "gaff", "wet": 1.5},
                             {"name": "Net", "held": false, "lost": false}]}})";
  const Console console = marsh(R"({"abilities": {"grip": 14}, )" + kit);
  const auto sum = [&](const std::string& rest) {
    return console.read(R"({"listSum": {"list": "kit", )" + rest + "}}");
  };
  CHECK(sum(R"("column": "weight")") == 11);
  CHECK(sum(R"("column": "load")") == 6 + 2 + 1);
  CHECK(sum(R"("column": "weight", "onlyWhen": "held")") == 10);
  CHECK(sum(R"("count": true, "where": {"column": "lost", "equals": false})") == 1);

  const engine::Sheet& sheet = console.table.state().characters[0].sheet;
  REQUIRE(sheet.rollableRows().all().size() == 1);
  CHECK(sheet.rowCheck(0).key == "row:kit:use:net");
  CHECK(sheet.rowCheck(0).number == 2);

  const Console away = marsh(R"({"fields": {"home": "away"}, )" + kit);
  CHECK(away.read(R"({"listSum": {"list": "kit", "count": true}})") == 0);
  CHECK(away.table.state().characters[0].sheet.rollableRows().all().size() == 1);
}

TEST_CASE("a live penalty reaches a skill but never the maximum that reads that skill") {
  Console console(R"("sheet": {
    "skills": [{"id": "grit", "label": "Grit", "untrained": {"add": {"liveTrack": "harm", "read": "penalty"}}}],
    "live": {"pools": [{"id": "will", "label": "Will", "max": {"skillMod": "grit"}}],
             "tracks": [{"id": "harm", "label": "Harm", "min": 0, "max": 1, "levels": [{"label": "Hurt", "penalty": -2}],
                         "kinds": [{"id": "cut", "label": "Cut", "severity": 1}]}]}})",
                  {{"Ada", R"({"bonuses": {"grit": 5}})"}});
  console.sheet("op=damage track=harm kind=cut amount=1");
  CHECK(console.read(R"({"skillMod": "grit"})") == 3);
  CHECK(console.sheet("op=spend pool=will amount=1") == "4/5");
}
