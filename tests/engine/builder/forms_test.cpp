#include <doctest/doctest.h>

#include "engine/builder/wizard.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kEveryMethod =
    R"("steps": [{"id": "s", "label": "S", "kind": "abilities", "abilities": ["grip", "wit"],
  "methods": {"pointBuy": {"budget": 5, "costs": [[2, 0], [3, 1], [4, 2], [5, 4]]}, "standardArray": [6, 3],
              "roll": {"count": 4, "sides": 3, "keep": 3}, "manual": {"min": 2, "max": 6},
              "rolls": [{"abilities": ["grip", "wit"], "dice": {"count": 3, "sides": 4, "keep": 1, "add": 1, "multiplier": 2}}]}}])";
constexpr std::string_view kScores = "ability/grip ability/wit";

std::string rowsStep(std::string_view keys, std::string_view more = {}) {
  return text::concat({more,
                       R"("pools": [{"id": "xp", "label": "XP", "budget": {"const": 10}, "creditLimit": 2}], "steps": [
    {"id": "f", "label": "F", "kind": "fields", "fields": ["rank", "caste", "sworn"]},
    {"id": "r", "label": "R", "kind": "rows", "list": "kit", )",
                       keys, "}]"});
}

}  // namespace

TEST_CASE("a fields step counts shown fields that are empty or unanswered, and a total that is passed") {
  Wizard wizard(
      R"("steps": [{"id": "f", "label": "F", "kind": "fields", "fields": ["home", "caste", "sight", "wealth", "rank"],
    "unansweredAtDefault": ["caste", "rank"], "optional": ["rank"], "shownWhen": {"home": {"field": "wealth"}},
    "total": {"fields": ["sight", "wealth"], "max": 5}}])");
  CHECK(wizard.open("f") == "1 field-open");
  wizard.does(R"(field f caste "high"; field f wealth 2; field f home "  ")");
  CHECK(wizard.open("f") == "1 field-open");
  CHECK(wizard.tries("field f wealth 3") == "at-limit");
  CHECK(wizard.tries("field f wealth 0.5") == "bad-value");
  CHECK(wizard.tries(R"(field f caste "middle")") == "bad-value");
  CHECK(wizard.tries("field f debt 1") == "unknown");
  wizard.does(R"(field f home "Fen")");
  wizard.editsByHand("field/sight", "9");
  CHECK(wizard.open("f") == "1 total-over");
  wizard.does("field f sight 8");
}

TEST_CASE("point buy starts at the table's first score, and charges the difference of whole prices") {
  Wizard wizard(kEveryMethod);
  CHECK(wizard.open("s") == "1 no-method");
  CHECK(wizard.tries("score s grip 3") == "no-method");
  wizard.does("method s pointBuy");
  CHECK(wizard.values(kScores) == "2 2");
  wizard.does("score s grip 5");
  CHECK(wizard.open("s") == "1 points-left");
  CHECK(wizard.tries("score s wit 4") == "unaffordable");
  CHECK(wizard.tries("score s grip 6") == "at-limit");
  CHECK(wizard.tries("score s luck 3") == "unknown");
  wizard.does("score s wit 3");
  CHECK(wizard.open("s") + " " + wizard.values(kScores) == "0 5 3");
}

TEST_CASE("each value of an array goes to one score, and taking a held one swaps") {
  Wizard wizard(kEveryMethod);
  wizard.does("method s standardArray; assign s grip 0");
  CHECK(wizard.open("s") + " " + wizard.values(kScores) == "1 scores-unset 6 1");
  wizard.does("assign s wit 1; assign s wit 0");
  CHECK(wizard.values(kScores) == "3 6");
  CHECK(wizard.tries("assign s wit 2") == "bad-value");
  wizard.does("assign s wit");
  CHECK(wizard.values(kScores) == "3 1");
}

TEST_CASE("rolled scores come from the table's dice: handed out under roll, and in place under rolls") {
  Wizard wizard(kEveryMethod);
  wizard.does("method s roll; roll s; assign s grip 1");
  const engine::builder::Outcome free = wizard.outcome();
  REQUIRE(free.answers.rolled.size() == 2);
  CHECK(free.scores[0].total == free.answers.rolled[1]);
  for (int round = 0; round < 20; ++round) {
    wizard.does("method s rolls; roll s");
    const engine::builder::Outcome own = wizard.outcome();
    const engine::builder::Throw thrown = engine::builder::storedAt(own.answers.rolledBy, "wit");
    REQUIRE(thrown.faces.size() == 3);
    CHECK(own.scores[1].total == (std::ranges::max(thrown.faces) + 1) * 2);
  }
  CHECK(wizard.tries("assign s wit 0") == "no-method");
}

TEST_CASE("a score changed by hand stays until the builder's own result for it changes") {
  Wizard wizard(kEveryMethod);
  wizard.does("method s manual; score s grip 4; score s wit 4");
  CHECK(wizard.tries("score s grip 7") == "at-limit");
  wizard.editsByHand("ability/grip", "9");
  wizard.does("score s wit 5");
  CHECK(wizard.values(kScores) == "9 5");
  wizard.does("score s grip 3");
  CHECK(wizard.values(kScores) == "3 5");
}

TEST_CASE("a rows step wants its min, starts rows from its defaults, and counts those left incomplete") {
  Wizard wizard(
      rowsStep(R"("min": 2, "max": 2, "columns": ["name"], "required": ["name"], "defaults": {"weight": 2})"));
  CHECK(wizard.open("r") == "2 rows-left");
  wizard.does(R"(addRow r; addRow r; cell r:1 name "Net")");
  CHECK(wizard.open("r") == "1 row-incomplete");
  CHECK(wizard.kit("weight") == "2, 2");
  CHECK(wizard.tries("addRow r") == "full");
  CHECK(wizard.tries("cell r:0 weight 1") == "unknown");
  CHECK(wizard.tries("cell r:0 name 1") == "bad-value");
  CHECK(wizard.tries("removeRow r:2") == "unknown");
  wizard.does("removeRow r:0");
  CHECK(wizard.kit() == "Net");
}

TEST_CASE("showing a rows step adds rows up to countFrom, and never takes any away") {
  Wizard wizard(rowsStep(R"("countFrom": {"field": "rank"})"));
  wizard.does("field f rank 9");
  CHECK(wizard.open("r") == "4 rows-left");
  wizard.does("show r; field f rank 1; show r");
  CHECK(wizard.kit("make") == "low, low, low, low");
}

TEST_CASE("a row's price follows its column, or the first override whose derived value is above 0") {
  const auto priced = [](std::string_view other) {
    return rowsStep(text::concat({R"("pool": "xp", "cost": {"column": "weight", "times": 3, "add": 1,
      "overrides": [{"derived": {"prefix": "is_", "cell": "make"}, )",
                                  other, "}]}"}));
  };
  Wizard wizard(priced(R"("times": 2)"));
  wizard.does(R"(addRow r; cell r:0 weight 2; cell r:0 make "high")");
  CHECK(wizard.pool() == "3");
  wizard.does(R"(field f caste "high")");
  CHECK(wizard.pool() == "5");
  wizard.editsRules(priced(R"("cost": 4)"));
  CHECK(wizard.pool() == "6");
  wizard.does("addRow r; cell r:1 weight -1");
  CHECK(wizard.pool() == "8");
  wizard.does("cell r:1 weight -2");
  CHECK(wizard.pool() == "11 credit-limit");
  CHECK(wizard.tries("addRow r") == "pool-invalid");
}

TEST_CASE("a copy is the player's own row, can be repeated and is priced; a picked row is neither") {
  Wizard wizard(R"("pools": [{"id": "xp", "label": "XP", "budget": {"const": 5}}], "steps": [
    {"id": "c", "label": "C", "kind": "catalog", "catalog": "wares"},
    {"id": "r", "label": "R", "kind": "rows", "list": "kit", "from": "wares", "pool": "xp", "cost": {"column": "weight"}}])",
                R"({"id": "wares", "label": "Wares", "feeds": ["kit"], "entries": [
                    {"id": "net", "label": "Net", "rows": [{"list": "kit", "values": {"name": "Net", "weight": 2}}]}]})");
  wizard.does("pick c net; addRow r net; addRow r net");
  CHECK(wizard.kit("_catalog") == "wares/net, -, -");
  CHECK(wizard.pool() == "1");
  CHECK(wizard.tries("addRow r net") == "unaffordable");
  CHECK(wizard.tries("removeRow r:0") == "fixed");
  wizard.does("addRow r");
  CHECK(wizard.tries("addRow r") == "full");
}

TEST_CASE("each broken constraint adds one to its step") {
  Wizard wizard(rowsStep(R"("min": 0)", R"("constraints": [
    {"id": "a", "label": "A", "step": "f", "approved": "sworn", "when": {"derived": "is_high"}},
    {"id": "b", "label": "B", "step": "f", "value": {"field": "rank"}, "min": 1, "max": {"field": "sight"}},
    {"id": "c", "label": "C", "step": "r", "distinct": {"list": "kit", "column": "name"}},
    {"id": "d", "label": "D", "step": "r", "rows": {"list": "kit", "filter": {"column": "weight", "above": 1}, "sum": "weight"}, "max": 4},
    {"id": "e", "label": "E", "step": "r", "rows": {"list": "kit", "filter": {"column": "make", "equals": "high"}}, "max": 1}],)"));
  wizard.does("field f rank 3; addRow r; addRow r; addRow r; cell r:0 weight 1; cell r:1 weight 4");
  CHECK(wizard.open("f") + " " + wizard.open("r") == "0 0");
  wizard.does(R"(field f rank 4; field f caste "high")");
  CHECK(wizard.open("f") == "2 constraint constraint");
  wizard.does("field f sworn true; field f rank 0");
  CHECK(wizard.open("f") == "1 constraint");
  wizard.does(
      R"(cell r:0 name "Żagiel"; cell r:1 name " żagiel"; cell r:0 weight 2; cell r:0 make "high"; cell r:2 make "high")");
  CHECK(wizard.open("r") == "3 constraint constraint constraint");
}

}  // namespace bombowa::test
