#include <doctest/doctest.h>

#include "assist/describe.h"
#include "ruleset/assist/typing.h"
#include "support/fixtures.h"

namespace bombowa::test {
namespace {

std::string lanternsWith(std::string_view old, std::string_view with) {
  return swapped(projectFile("tests/fixtures/lanterns.json"), old, with);
}
std::string offeredFor(std::string_view old, std::string_view with) { return offeredAt(lanternsWith(old, with)); }

TEST_CASE("only the ids that are legal at the spot are offered") {
  CHECK(offeredFor(R"("ability": "wits")", R"("ability": "‸")") == "wits grit");
  CHECK(offeredFor(R"([{ "field": "level" }])", R"([{ "field": "le‸" }])") == "level");
  CHECK(offeredFor(R"({ "field": "trade" })", R"({ "field": ‸ })") == "trade lead");
  CHECK(offeredFor(R"({ "liveTrack": "harm" })", R"({ "derived": "‸" })") == "reach");
  CHECK(offeredFor(R"({ "derived": "glow" })", R"({ "derived": "‸" })") == "reach glow pay");
  CHECK(offeredFor(R"("penaltyFrom": "harm")", R"("penaltyFrom": "‸")") == "harm");
  CHECK(offeredFor(R"("poolGroup": "fuel")", R"("poolGroup": "‸")") == "fuel wick");
  CHECK(offeredFor(R"("group": "fuel")", R"("group": "‸")") == "wick");
  CHECK(offeredFor(R"("to": "max")", R"("to": "‸")") == "max min");
  CHECK(offeredFor(R"("default": "drover")", R"("default": "‸")") == "ferrier drover");
  CHECK(offeredFor(R"("label": "Spot")", R"("label": "‸")") == "");
}

TEST_CASE("an id is not offered where it would make a maximum further on read live state") {
  // The pool's maximum reads glow, which is being edited.
  CHECK(offeredFor(R"({ "derived": "reach" })", R"({ "derived": "‸" })") == "reach");
}

TEST_CASE("the party has names of its own") {
  CHECK(offeredFor(R"("label": "Crew",)", R"("label": "Crew", "summary": {"fields": ["‸"]},)") == "level");
}

TEST_CASE("a reference offers only the keys that could read something there") {
  CHECK(offeredFor(R"({ "const": 3 })", "{ ‸ }") ==
        "const field derived abilityScore abilityMod abilityModFromField skillMod listSum read");
}

TEST_CASE("keys that are written, or that a rule refuses there, are not offered") {
  const std::string plain = offeredFor(R"("max": 6 })", R"("max": 6, "‸" })");
  const std::string wounds = offeredFor(R"("max": 2,)", R"("max": 2, "‸")");
  CHECK(plain.starts_with("default alwaysShow startFrom showWhenSet hideWhen levels boxes"));
  CHECK(wounds == "default alwaysShow fill onFull extra display");
}

TEST_CASE("a map offers the names that it lacks") {
  CHECK(offeredFor(R"({ "ferrier": 2 })", R"({ "ferrier": 2, "‸" })") == "drover");
}

TEST_CASE("a word is offered only if the rules allow it there") {
  CHECK(offeredFor(R"("ability": "wits")", R"("untrained": ‸)") == "normal refuse { by } { add }");
}

TEST_CASE("a suggestion brings its required keys and its commas") {
  CHECK(accepting(lanternsWith(R"("penaltyFrom": "harm")", R"("penaltyFrom": "harm" di‸)"), "dice") ==
        lanternsWith(R"("penaltyFrom": "harm")", R"("penaltyFrom": "harm", "dice": { "count": ‸1, "sides": ‸2 })"));
  CHECK(accepting(lanternsWith(R"("type": "number", "min": 1, "max": 9)", R"("type": "‸")"), "enum") ==
        lanternsWith(R"("type": "number", "min": 1, "max": 9)", R"("type": "enum", "values": ["‸"])"));
  CHECK(accepting(lanternsWith(R"("skills": [)", R"("skills": [‸ )"), "{ id, label }") ==
        lanternsWith(R"("skills": [)", R"("skills": [{ "id": "‸", "label": "‸" }, )"));
  CHECK(accepting(lanternsWith(R"("ability": "wits")", R"("ab‸": "wits")"), "ability") == lanternsWith("Spot", "Spot"));
}

TEST_CASE("a required key that takes a number or a reference comes with a number") {
  CHECK(accepting(lanternsWith(R"("tracks": [)", R"("tracks": [‸ )"), "{ id, label, min, max }") ==
        lanternsWith(R"("tracks": [)", R"("tracks": [{ "id": "‸", "label": "‸", "min": ‸0, "max": ‸10 }, )"));
}

TEST_CASE("just past a finished value, the next key is offered") {
  CHECK(accepting(lanternsWith(R"("Spot", "ability": "wits")", R"("Spot"‸)"), "ability") ==
        lanternsWith(R"("ability": "wits")", R"("ability": "‸")"));
  CHECK(accepting(lanternsWith(R"("max": 6)", R"("max": 6‸)"), "default") ==
        lanternsWith(R"("max": 6)", R"("max": 6, "default": ‸0)"));
}

TEST_CASE("a new item gets a line of its own where its neighbours have, and a second record does") {
  CHECK(accepting(lanternsWith(R"("harm")", R"("harm"‸)"), "advantage").contains("\"harm\",\n\"advantage\""));
  CHECK(accepting(lanternsWith(R"("wits" }])", R"("wits" }‸])"), "{ id, label }").contains("\"wits\" },\n\t{ \"id\""));
}

TEST_CASE("completion works in a text that is not JSON") {
  const std::string newValue = R"("derived": [ { "id": "x", "op": "sum", "of": [{ "field": )";
  for (const std::string_view rest : {R"("‸" }] })", R"("le‸)", "le‸ }]} // new", R"("‸, "read": 1 }] },)", "‸"}) {
    CHECK_MESSAGE(offeredFor(R"("derived": [)", newValue + std::string(rest)) == "level", std::string(rest));
  }
  CHECK(offeredFor(R"("ability": "wits" }],)", R"("ability": "wits" }], // "‸)") == "");
  CHECK(offeredAt("‸").starts_with("{ schemaVersion, id, version"));
}

TEST_CASE("indentation tells which bracket is missing, and failing that the last text that parsed answers") {
  const std::string whole = lanternsWith("Spot", "Spot");
  std::string broken = swapped(lanternsWith(R"("ability": "wits")", R"("ability": "‸")"), R"(dark." })", R"(dark.")");
  CHECK(offeredAt(broken) == "wits grit");
  std::erase(broken, '\n');
  CHECK(offeredAt(broken) == "");
  CHECK(offeredAt(broken, whole) == "wits grit");
}

TEST_CASE("help names the key, and the newest version that anything around it needs") {
  const auto helpFor = [](std::string_view old, std::string_view with) {
    const Typed typed(lanternsWith(old, with));
    return *ruleset::assist::helpAt(ruleset::assist::rulesetSource(typed.text), typed.cursor);
  };
  CHECK(helpFor(R"("penalty": -1)", R"("pen‸alty": -1)").described.shape->min == -1000);
  CHECK(helpFor(R"("penalty": -1)", R"("penalty": -‸1)").minor == 30);
  CHECK(helpFor(R"("op": "enumTable")", R"("op": "enum‸Table")").minor == 42);
  CHECK(helpFor(R"(["ferrier"])", R"(["fer‸rier"])").described.key->name == "removeValues");
  CHECK(helpFor(R"("skills":)", R"("saves": [‸], "skills":)").described.key->name == "saves");
  CHECK_FALSE(ruleset::assist::helpAt(ruleset::assist::rulesetSource("12"), 1));
}

TEST_CASE("help says of each key of a fight whether it is simulated, and whether it is checked") {
  using namespace ruleset::assist;
  using ruleset::format::Depth;
  const std::string text =
      lanternsWith(R"("layers")", R"("combat": {"health": {"pool": "oil"}, "ranged": {}, "poses": {}}, "layers")");
  const auto depthOf = [&](std::string_view key) { return helpAt(rulesetSource(text), text.rfind(key))->depth; };
  CHECK(depthOf("health") == Depth::Simulated);
  CHECK(depthOf("ranged") == Depth::NotSimulated);
  CHECK(depthOf("poses") == Depth::Unchecked);
}

}  // namespace
}  // namespace bombowa::test
