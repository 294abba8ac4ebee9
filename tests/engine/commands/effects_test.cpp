#include <doctest/doctest.h>

#include "engine/table/console.h"

using bombowa::test::Console;
using bombowa::test::kSampleRules;

namespace {

constexpr std::string_view kRowPools = R"(
  "sheet": {
    "fields": [{"id": "caster", "label": "Caster", "type": "boolean"}],
    "lists": [
      {"id": "tricks", "label": "Tricks", "maxItems": 9,
       "pools": {"nameColumn": "name", "maxColumn": "uses", "rechargeColumn": "back"},
       "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 40},
                   {"id": "uses", "label": "Uses", "type": "number", "min": 0, "max": 9, "default": 5},
                   {"id": "back", "label": "Back", "type": "enum", "values": ["short", "long"], "default": "short"}]},
      {"id": "gear", "label": "Gear", "maxItems": 9, "pools": {"nameColumn": "name", "maxColumn": "uses"},
       "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 40},
                   {"id": "uses", "label": "Uses", "type": "number", "min": 0, "max": 9}]}],
    "live": {"pools": [{"id": "mana", "label": "Mana", "max": {"const": 4},
                        "hideWhen": {"field": "caster", "equals": false}}]}},
  "rests": [
    {"id": "short", "label": "Short", "restore": [{"listPools": "tricks", "recharge": ["short"], "to": "max"}]},
    {"id": "one", "label": "One", "restore": [{"listPools": "tricks", "row": "żar", "by": {"const": 1}}]}])";

constexpr std::string_view kTricks = R"({"lists": {
  "tricks": [{"name": " Smoke ", "uses": 2.9, "back": "short"}, {"name": "smoke", "uses": 7}, {"name": "Żar", "uses": 3},
             {"name": "No cell"}, {"name": "", "uses": 1}],
  "gear": [{"name": "Smoke", "uses": 1}]}})";

/// The `now` of a rest with these members, taken with the pools at 0/7, 3/4 and 0/5 and the track at 3.
std::string afterRest(std::string_view rest) {
  Console console(std::string(R"(
    "sheet": {"live": {
      "pools": [{"id": "a", "label": "A", "max": {"const": 7}, "start": "empty", "group": "g"},
                {"id": "b", "label": "B", "max": {"const": 4}, "startFrom": {"const": 3}, "group": "g"},
                {"id": "c", "label": "C", "max": {"const": 5}, "start": "empty", "group": "g"}],
      "tracks": [{"id": "t", "label": "T", "min": 2, "max": 8, "default": 3}],
      "conditions": [{"id": "stiff", "label": "Stiff"}]}},
    "rests": [{"id": "r", "label": "R", )") +
                  std::string(rest) + "}]");
  return console.sheet("op=rest rest=r");
}

}  // namespace

TEST_CASE("temporary points absorb damage, and neither heal, pay nor leave with a rest") {
  Console console;
  CHECK(console.sheet("op=damage amount=9") == "1/10");
  CHECK(console.sheet("op=temp amount=4") == "1/10 +4 temp");
  CHECK(console.read(R"({"livePool": "vigor"})") == 1);
  CHECK(console.sheet("op=spend pool=vigor amount=2") == "refused: insufficient");
  CHECK(console.sheet("op=rest rest=nap") == "Nap: Vigor 4/10");
  CHECK(console.sheet("op=heal amount=99") == "10/10 +4 temp");
  CHECK(console.sheet("op=damage amount=3") == "10/10 +1 temp");
  CHECK(console.sheet("op=temp amount=0") == "10/10");
  CHECK(console.live() == "{}");
}

TEST_CASE("an amount runs from 1 to 100,000") {
  Console console;
  CHECK(console.sheet("op=damage amount=0") == "refused: bad-amount");
  CHECK(console.sheet("op=temp amount=100001") == "refused: bad-amount");
  CHECK(console.sheet("op=damage amount=100000") == "0/10");
}

TEST_CASE("only a now that spells the pool as it stands counts as already paid") {
  Console console;
  CHECK(console.sheet("op=damage amount=-5 now=\"10 / 10 left\"") == "10/10 (already paid)");
  CHECK(console.sheet("op=damage amount=1 now=10/100") == "9/10");
  CHECK(console.sheet("op=damage amount=1 now=09/10") == "8/10");
  CHECK(console.sheet("op=restore amount=1 now=8/10") == "9/10");
  CHECK(console.sheet("sheet=party op=spend pool=oars amount=1 now=2/2") == "1/2");
}

TEST_CASE("with no health pool, a tag must name its pool") {
  Console console(kRowPools);
  CHECK(console.rewrite("[sheet: op=heal amount=1]") ==
        R"([sheet: op="restore" pool="" amount="1" result="refused" reason="unknown-pool"])");
}

TEST_CASE("a row with a name and a stored maximum is a pool, and the first of a name wins") {
  Console console(kRowPools, {{"Ada", kTricks}});
  CHECK(console.sheet("op=spend pool=smoke amount=1") == "refused: ambiguous-pool");
  CHECK(console.sheet("op=spend pool=Tricks:SMOKE amount=1") == "1/2");
  CHECK(console.sheet("op=spend pool=żAR amount=3") == "0/3");
  CHECK(console.sheet("op=spend pool=No cell amount=1") == "refused: unknown-pool");
  CHECK(console.sheet("op=spend pool=mana amount=1") == "refused: unknown-pool");
  CHECK(console.live() == R"({"pools":{"tricks:smoke":{"value":1},"tricks:żar":{"value":0}}})");

  CHECK(console.sheet("op=rest rest=short") == "Short: Smoke 2/2");
  CHECK(console.sheet("op=rest rest=one") == "One: Żar 1/3");
}

TEST_CASE("a plain track is clamped at both ends, and upto never pulls it back") {
  Console console;
  CHECK(console.sheet("op=track track=dread by=-1") == "Dread 0");
  CHECK(console.sheet("op=track track=dread by=5 upto=3") == "Dread 3");
  CHECK(console.sheet("op=track track=dread by=1 upto=2") == "Dread 3");
  CHECK(console.sheet("op=track track=dread by=-9 upto=1") == "Dread 1");
  CHECK(console.sheet("op=track track=dread by=-1 upto=4") == "Dread 1");
  CHECK(console.sheet("op=track track=dread to=1000000") == "Dread 6");
  CHECK(console.sheet("op=track track=dread to=1000001") == "refused: bad-amount");
  CHECK(console.sheet("op=damage track=dread kind=cut amount=1") == "refused: wrong-track");
}

TEST_CASE("conditions, states and notes are stored only while they differ from the start") {
  Console console;
  console.run(
      "[sheet: op=condition condition=dazed][sheet: op=condition condition=dazed state=add]"
      "[sheet: op=state state=Form value=Wolf][sheet: op=note field=aim value=\" 12345678😀\"]");
  CHECK(console.live() == R"({"text":{"aim":" 12345678"},"conditions":["dazed"],"states":{"form":"wolf"}})");
  CHECK(console.sheet("op=state state=form value=bat") == "refused: unknown-value");
  CHECK(console.sheet("op=condition condition=dazed state=REMOVE") == "Dazed off");
  console.run("[sheet: op=state state=form value=human][sheet: op=note field=aim value=\"\"]");
  CHECK(console.live() == "{}");
}

TEST_CASE("a rest's fraction is rounded as declared, with its minimum, of the maximum and not the span") {
  CHECK(afterRest(R"("restore": [{"pool": "a", "by": {"fractionOfMax": 0.5}}])") == "R: A 3/7");
  CHECK(afterRest(R"("restore": [{"pool": "a", "by": {"fractionOfMax": 0.5, "round": "nearest"}}])") == "R: A 4/7");
  CHECK(afterRest(R"("restore": [{"pool": "a", "by": {"fractionOfMax": 0.1}}])") == "R");
  CHECK(afterRest(R"("restore": [{"pool": "a", "by": {"fractionOfMax": 0.1, "min": 2}}])") == "R: A 2/7");
  CHECK(afterRest(R"("restore": [{"track": "t", "by": {"fractionOfMax": 0.5}}])") == "R: T 7");
  CHECK(afterRest(R"("restore": [{"track": "t", "to": "min"}, {"pool": "b", "to": 99}])") == "R: T 2, B 4/4");
}

TEST_CASE("a group's shared recovery is one budget, handed out in sheet order") {
  CHECK(afterRest(R"("restore": [{"poolGroup": "g", "by": {"fractionOfMax": 0.6}, "shared": true}])") ==
        "R: A 7/7, B 4/4, C 1/5");
  CHECK(afterRest(R"("restore": [{"poolGroup": "g", "by": {"fractionOfMax": 0.01, "min": 1}, "shared": true}])") ==
        "R: A 1/7");
  CHECK(afterRest(R"("restore": [{"poolGroup": "g", "by": {"fractionOfMax": 0.6}}])") == "R: A 4/7, B 4/4, C 3/5");
}

TEST_CASE("a rest's steps build on each other, and its when reads live state as 0") {
  CHECK(afterRest(R"("restore": [{"pool": "a", "to": "max"}, {"pool": "a", "by": {"const": -2}}])") ==
        "R: A 7/7, A 5/7");
  CHECK(afterRest(R"("restore": [{"pool": "a", "to": 1, "when": {"value": {"livePool": "b"}, "atLeast": 1}}],
                     "puts": [{"condition": "stiff", "when": {"value": {"livePool": "b"}, "atMost": 0}},
                              {"condition": "stiff"}])") == "R: Stiff on");
}

TEST_CASE("who matches whole words, without case, accents or punctuation") {
  Console console(kSampleRules, {{"Ada"}, {"  Bórin-the Bold!"}, {"Cy"}, {"CY"}, {"ADA"}});
  CHECK(console.sheet("who=\"borin the bold\" op=damage amount=1") == "9/10");
  CHECK(console.sheet("who=Bor op=damage amount=1") == "refused: unknown-character");
  CHECK(console.sheet("who=cy op=damage amount=1") == "refused: ambiguous-character");
  CHECK(console.sheet("who=ADA op=damage amount=2") == "8/10");
  CHECK(console.sheet("who=party op=damage amount=1") == "Ada 7/10; Bórin-the Bold! 8/10");
  CHECK(console.sheet("who=party op=spend pool=spark amount=4") == "refused: insufficient");
  CHECK(Console(kSampleRules, {}).sheet("op=rest rest=nap") == "refused: unknown-character");
  CHECK(Console(kSampleRules, {}).sheet("who=party op=rest rest=nap") == "refused: unknown-character");
}

TEST_CASE("a long party receipt drops successes before it drops a refusal") {
  Console console(kSampleRules, {{"Ada"}});
  for (char letter = 'b'; letter <= 'i'; ++letter) REQUIRE(console.table.addCharacter({std::string(95, letter)}));
  console.sheet("op=spend pool=spark amount=3");
  const std::string now = console.sheet("who=party op=spend pool=spark amount=1");
  CHECK(now.ends_with(std::string(95, 'f') + " 2/3; and 3 more; Ada refused (insufficient)"));
}

TEST_CASE("advance refuses what does not fit, and never clamps") {
  Console console(R"(
    "resolution": {"proficiencyTiers": [{"id": "none", "label": "Green"}, {"id": "green", "label": "Old hand", "flat": 2}]},
    "sheet": {
      "abilities": [{"id": "grip", "label": "Grip", "min": 1, "max": 5, "default": 2}],
      "skills": [{"id": "row", "label": "Row", "ability": "grip"}], "saves": [{"id": "hold", "label": "Hold"}],
      "fields": [{"id": "a", "label": "A", "type": "number", "min": 1, "max": 9, "default": 2},
                 {"id": "b", "label": "B", "type": "number", "min": 0, "max": 9, "integer": false},
                 {"id": "c", "label": "C", "type": "boolean"},
                 {"id": "vow", "label": "Vow", "type": "text", "maxLength": 4}],
      "totals": [{"fields": ["a", "b"], "max": 6}],
      "advancement": {"fields": ["a", "b", "vow"], "abilities": true, "skills": true}})");
  CHECK(console.sheet("op=advance ability=Grip by=4") == "refused: bad-amount: integer 1 to 5");
  CHECK(console.sheet("op=advance ability=grip by=.5") == "refused: bad-amount: integer 1 to 5");
  CHECK(console.sheet("op=advance ability=grip by=1.") == "3");
  CHECK(console.sheet("op=advance skill=row tier=Green") == "Old hand");
  CHECK(console.read(R"({"skillMod": "row"})") == 5);
  CHECK(console.sheet("op=advance skill=row tier=master") == "refused: unknown-tier");
  CHECK(console.sheet("op=advance save=nothing tier=none") == "refused: not-allowed");
  CHECK(console.sheet("op=advance field=c to=1") == "refused: not-allowed");
  CHECK(console.sheet("op=advance field=b to=4.5") == "refused: bad-amount: 0 to 4");
  CHECK(console.sheet("op=advance field=b to=3.5") == "3.5");
  CHECK(console.sheet("op=advance field=a to=many") == "refused: bad-amount: integer 1 to 2.5");
  CHECK(console.sheet("op=advance field=vow by=1") == "refused: bad-amount");
  CHECK(console.sheet("op=advance field=vow to=\"😀😀!\"") == "refused: bad-amount: maximum 4 characters");
  CHECK(console.sheet("op=advance field=vow to=\"\"").empty());
  CHECK(Console(kRowPools).sheet("op=advance field=caster to=1") == "refused: advancement-disabled");
}

TEST_CASE("after an advance a full pool follows its maximum, and a stored value stays") {
  Console console(R"("sheet": {
    "fields": [{"id": "level", "label": "Level", "type": "number", "min": 1, "max": 40, "default": 4}],
    "advancement": {"fields": ["level"]},
    "live": {"pools": [{"id": "a", "label": "A", "max": {"field": "level"}},
                       {"id": "b", "label": "B", "max": {"field": "level"}}],
             "tracks": [{"id": "t", "label": "T", "min": 0, "max": {"field": "level"}}]}})");
  console.sheet("op=spend pool=a amount=1");
  CHECK(console.run("[sheet: op=advance field=level to=30][sheet: op=spend pool=b amount=1]") == "29/30");
  CHECK(console.sheet("op=restore pool=a amount=1") == "4/30");
  CHECK(console.sheet("op=track track=t by=99") == "T 30");
}
