#include <doctest/doctest.h>

#include "engine/checks/check_table.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

constexpr std::string_view kFixedTarget = R"("target": {"default": 7, "min": 7, "max": 7},
  "difficultyLadder": [{"label": "Fair", "successes": 1}])";
constexpr std::string_view kMovableTarget = R"("target": {"default": 7, "min": 5, "max": 9},
  "difficultyLadder": [{"label": "Easy", "successes": 1, "target": 5}, {"label": "Fair", "successes": 2, "target": 6},
                       {"label": "Grim", "successes": 2, "target": 9}])";

/// Forage has three dice, and Resolve five points.
CheckTable poolTable(std::string_view target, std::string_view resolution, std::string_view forage = "") {
  return CheckTable(
      test::rulesetTextWith(text::concat({R"("resolution": {"kind": "dice-pool", )", target, ",", resolution, R"(},
    "sheet": {
      "abilities": [{"id": "wits", "label": "Wits", "min": 0, "max": 9, "default": 3},
                    {"id": "nerve", "label": "Nerve", "min": 0, "max": 9, "default": 1}],
      "skills": [{"id": "forage", "label": "Forage", "ability": "wits")",
                                          forage, R"(}],
      "live": {"pools": [{"id": "resolve", "label": "Iron Will", "max": {"const": 5}}]}})"})));
}

int resolveOf(const CheckTable& table) { return table.state.characters[0].sheet.pools()[0].value; }

TEST_CASE("ones cancel hits, and botch when there is none") {
  CheckTable table = poolTable(kFixedTarget, R"("cancel": {"upTo": 1}, "botch": {"upTo": 1})");
  const Odds odds = table.odds("skill=Forage dc=1");
  CHECK(near(odds.of(CheckResult::Success), 0.652));
  CHECK(near(odds.of(CheckResult::Failure), 0.257));
  CHECK(near(odds.of(CheckResult::CriticalFailure), 0.091));
  CHECK(table.pick("total result", "skill=Forage dc=1", {7, 1, 1}) == "0 failure");
  CHECK(table.pick("total result", "skill=Forage dc=1", {6, 1, 2}) == "0 critical_failure");
}

TEST_CASE("an exploding die brings another, and the card tells what became of each") {
  CheckTable table = poolTable(kFixedTarget, R"("cancel": {"upTo": 1}, "botch": {"upTo": 1}, "explode": {"from": 10})");
  const CheckRecord record = table.settle("skill=Forage dc=2", {10, 7, 1, 8}).records[0];
  const auto& dice = record.card->roll.dice;
  CHECK(dice[0].marks == std::vector{DieMark::Exploded, DieMark::Hit});
  CHECK(dice[1].marks == std::vector{DieMark::Hit, DieMark::Cancelled});
  CHECK(dice[2].marks == std::vector{DieMark::Cancels});
  CHECK(dice[3].marks == std::vector{DieMark::Added, DieMark::Hit});

  table = poolTable(kFixedTarget, R"("cancel": {"upTo": 1}, "explode": {"from": 10}, "pool": {"min": 4, "max": 4})");
  CHECK(table.text(R"(skill="Forage" dc="2")", {10, 7, 1, 3, 8}) ==
        R"([skill_check: skill="Forage" dc="2" rolls="10|7|1|3|8" used="2" modifier="0" total="2" result="success" )"
        R"(mode="normal" resolution="successes" dice="5d10" threshold="7"])");
  CHECK(table.pick("dice", "skill=Forage dc=2", std::vector(8, 10)) == "8d10");
}

TEST_CASE("a tag may move the exploding and doubling faces only within the rule's limits") {
  CheckTable table = poolTable(kFixedTarget, R"("explode": {"from": 10, "min": 8}, "double": {"from": 9},
                                                "exceptional": {"successes": 4})");
  CHECK(table.pick("explode double total result", "skill=Forage dc=1 explode=2 double=7", {8, 7, 2, 9, 3}) ==
        "8 - 4 critical_success");
  CHECK(table.pick("explode result", "skill=Forage dc=5 explode=10", {9, 9, 2}) == "- failure");
}

TEST_CASE("half the dice low is a botch without a hit, and a complication with one") {
  CheckTable table = poolTable(kFixedTarget, R"("botch": {"upTo": 1, "rule": "halfOrMore"}, "explode": {"from": 10})");
  CHECK(table.pick("result complication", "skill=Forage dc=1", {1, 1, 2}) == "critical_failure -");
  CHECK(table.pick("result complication", "skill=Forage dc=1", {1, 2, 2}) == "failure -");
  CHECK(table.pick("result complication", "skill=Forage dc=1", {1, 1, 7}) == "success true");
  CHECK(table.pick("result complication", "skill=Forage dc=1", {1, 2, 10, 1}) == "success -");
}

TEST_CASE("the per-die target comes from the tag, the named step, the only step with that number, or the default") {
  const CheckTable table = poolTable(kMovableTarget, R"("die": {"sides": 10})");
  CHECK(table.setup("skill=Forage difficulty=Grim threshold=5.5").threshold == 6);
  CHECK(table.setup("skill=Forage dc=1 threshold=99").threshold == 9);
  CHECK(table.setup("skill=Forage dc=1 difficulty=grim").threshold == 9);
  CHECK(table.setup("skill=Forage dc=1").threshold == 5);
  CHECK(table.setup("skill=Forage dc=2").threshold == 7);
}

TEST_CASE("untrained makes the target harder, unless the sheet gives the target") {
  constexpr std::string_view kHarder = R"(, "untrained": "harder")";
  const CheckTable table = poolTable(kMovableTarget, R"("die": {"sides": 10})", kHarder);
  CHECK(table.setup("skill=Forage dc=2").threshold == 8);
  CHECK(table.setup("skill=Forage difficulty=Grim").threshold == 9);
  CHECK(table.setup("skill=Forage dc=2 who=Stranger").threshold == 7);

  const CheckTable fromSheet =
      poolTable(R"("target": {"default": 7, "min": 2, "max": 9, "from": {"abilityScore": "wits"}})",
                R"("difficultyLadder": [{"label": "Fair", "successes": 1}])", kHarder);
  CHECK(fromSheet.setup("skill=Forage dc=1 threshold=8").threshold == 3);
  CHECK(fromSheet.setup("skill=Forage dc=1 threshold=8 who=Stranger").threshold == 8);
}

TEST_CASE("bonus dice are held to their range and the pool to its own, which may be empty") {
  CheckTable table = poolTable(kFixedTarget, R"("situationalDice": {"min": -4, "max": 2},
                                                "pool": {"min": 0, "max": 4, "abilityPlusAbility": true})");
  CHECK(table.pick("bonus dice", "skill=Forage dc=1 bonus=+9", {2, 2, 2, 2}) == "+2 4d10");
  CHECK(table.pick("bonus rolls dice result", "skill=Forage dc=1 bonus=-9") == "-4  0d10 failure");
  CHECK(table.pick("with dice", "skill=Nerve with=nerve dc=1", {2, 2}) == "Nerve 2d10");
  CHECK(table.cause("skill=Forage dc=5") == "out-of-range");
}

TEST_CASE("a stance counts the dice on its side, and those on the number when they count") {
  constexpr std::string_view kStance =
      R"("stances": [{"id": "calm", "label": "Calm", "count": "below", "skills": ["forage"]}],)";
  CheckTable table = poolTable(kFixedTarget, text::concat({kStance, R"("exact": {"label": "Insight"})"}));
  CHECK(table.pick("total compare exact exactLabel", "skill=Forage dc=1", {6, 7, 8}) == "2 below 1 Insight");
  table = poolTable(kFixedTarget, text::concat({kStance, R"("exact": {"label": "Insight", "counts": false})"}));
  CHECK(table.pick("total exact", "skill=Forage dc=1", {6, 7, 8}) == "1 1");
  CHECK(table.pick("total compare exact", "skill=Wits dc=1", {6, 7, 8}) == "2 - 1");
}

TEST_CASE("of a free and a bought re-throw the stronger is used, and the bought one on a tie") {
  CheckTable table = poolTable(kFixedTarget, R"(
    "reroll": [{"id": "calm", "upTo": 2, "mode": "once"}, {"id": "dogged", "upTo": 2, "mode": "until"}],
    "spend": [{"pool": "resolve", "amount": 1, "reroll": {"upTo": 2, "mode": "once"}, "perCheck": 1}])");
  constexpr std::string_view kKeys = "rolls rerolled reroll";
  CHECK(table.pick(kKeys, "skill=Forage dc=1 reroll=CALM", {1, 5, 2, 1, 9}) == "1|5|9 2 calm");
  CHECK(table.pick(kKeys, "skill=Forage dc=1 reroll=calm", {3, 5, 6}) == "3|5|6 - -");
  CHECK(table.pick(kKeys, "skill=Forage dc=1 reroll=calm spend=resolve:1", {1, 5, 6, 1}) == "1|5|6 1 -");
  CHECK(table.pick(kKeys, "skill=Forage dc=1 reroll=dogged spend=resolve:1", {1, 5, 6, 1, 2, 8}) == "8|5|6 3 dogged");
  CHECK(table.pick(kKeys, "skill=Forage dc=1 reroll=dogged", std::vector(103, 1)) == "1|1|1 100 dogged");
}

TEST_CASE("a spend buys whole multiples up to its limit, all or nothing") {
  CheckTable table = poolTable(kFixedTarget, R"("botch": {"upTo": 1},
    "spend": [{"pool": "resolve", "amount": 2, "dice": 1, "successes": 1, "perCheck": 2}])");
  CHECK(table.pick("spend", "skill=Forage dc=1 spend=resolve:3", {2, 2, 2}) == "-");
  CHECK(table.notices("skill=Forage dc=1 spend=resolve:3") == "nothing-bought");
  CHECK(table.odds("skill=Forage dc=2 spend=resolve:4").of(CheckResult::Failure) == 0);
  CHECK(resolveOf(table) == 5);

  CHECK(table.pick("spend auto total result", R"(skill=Forage dc=1 spend="iron will:6")", {1, 2, 2, 2, 2}) ==
        "resolve:4 2 2 critical_failure");
  CHECK(resolveOf(table) == 1);

  table.command(R"([sheet: op="restore" pool="resolve" amount="2"])");
  CHECK(table.pick("spend", "skill=Forage dc=1 spend=resolve:4", {2, 2, 2}) == "-");
  CHECK(table.pick("spend", "skill=Forage dc=1 spend=resolve:2 who=party", {2, 2, 2}) == "-");
  CHECK(resolveOf(table) == 3);
}

TEST_CASE("a check reads the sheet before it pays, and the next one after") {
  CheckTable table =
      poolTable(kFixedTarget, R"("spend": [{"pool": "resolve", "amount": 1, "successes": 1, "perCheck": "pool"}])",
                R"(, "cap": {"livePool": "resolve"})");
  CHECK(table.pick("spend dice", "skill=Forage dc=1 spend=resolve:5", {2, 2, 2}) == "resolve:3 3d10");
  CHECK(table.pick("spend dice", "skill=Forage dc=1 spend=resolve:5", {2, 2}) == "resolve:2 2d10");
}

TEST_CASE("an override's smaller pool lowers the difficulty to what it can reach") {
  CheckTable table = poolTable(kFixedTarget, R"("overrides": [
    {"id": "small", "label": "Small", "skills": ["forage"], "set": {"pool": {"min": 1, "max": 2}}}])");
  CHECK(table.pick("dc result", "skill=Forage dc=9", {7, 7}) == "2 success");
}

}  // namespace
}  // namespace bombowa::engine
