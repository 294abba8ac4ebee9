#include <doctest/doctest.h>

#include "engine/checks/check_table.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// Prowl has two dice.
CheckTable highestTable(std::string_view resolution) {
  return CheckTable(test::rulesetTextWith(text::concat({R"("resolution": {"kind": "dice-highest",
      "difficultyLadder": [{"label": "Fair", "dc": 4}], "situationalDice": {"min": -2, "max": 2}, )",
                                                        resolution, R"(},
    "sheet": {
      "abilities": [{"id": "prowl", "label": "Prowl", "min": 0, "max": 4, "default": 2}],
      "live": {"pools": [{"id": "grit", "label": "Grit", "max": {"const": 5}}]}})"})));
}

TEST_CASE("the highest die decides, and with no dice the lower of two") {
  CheckTable table = highestTable(R"("critical": {"count": 2})");
  CHECK(near(table.odds("skill=Prowl dc=4").ofPassing(), 27.0 / 36));
  CHECK(near(table.odds("skill=Prowl dc=4").of(CheckResult::CriticalSuccess), 1.0 / 36));
  CHECK(near(table.odds("skill=Prowl dc=4 bonus=-2").ofPassing(), 9.0 / 36));
  CHECK(table.text(R"(skill="Sneak" dc="4")", {5, 2}) ==
        R"([skill_check: skill="Sneak" dc="4" rolls="5|2" used="2" modifier="0" total="2" result="failure" )"
        R"(mode="normal" resolution="sum" dice="2d6" highest="1" zeroDice="true"])");
  CHECK(table.pick("result", "skill=Prowl dc=4 bonus=-2", {6, 6}) == "success");
  CHECK(table.pick("dc result", "skill=Prowl dc=40", {6, 6}) == "6 critical_success");
}

TEST_CASE("several kept dice add up, and no dice may simply fail") {
  CheckTable table = highestTable(R"("keep": 2, "zeroDice": "fail")");
  CHECK(table.pick("total highest", "skill=Prowl dc=4 bonus=1", {3, 1, 5}) == "8 2");
  CHECK(table.pick("total", "skill=Prowl dc=4 bonus=-1", {3}) == "3");
  CHECK(table.pick("total result dice zeroDice", "skill=Prowl dc=4 bonus=-2") == "0 failure 0d6 -");

  table = highestTable(R"("zeroDice": "fail", "outcomes": {"tiers": [
    {"id": "good", "label": "Good", "atLeast": 0, "success": true}, {"id": "bad", "label": "Bad"}]})");
  CHECK(table.pick("result outcome", "skill=Prowl dc=4 bonus=-2") == "critical_failure Bad");
}

TEST_CASE("dark dice come last, and decide unless the ruleset says that only light ones do") {
  constexpr std::string_view kKeys = "total darkOutcome dark darkLabel darkHighest";
  CheckTable table = highestTable(R"("dark": {"label": "Dread", "max": 1})");
  CHECK(table.pick(kKeys, "skill=Prowl dc=4 dark=5", {1, 2, 5}) == "5 - 1 Dread true");
  CHECK(table.pick(kKeys, "skill=Prowl dc=4 dark=1", {5, 2, 5}) == "5 - 1 Dread -");
  CHECK(table.pick(kKeys, "skill=Prowl dc=4 dark=1 bonus=-2", {1}) == "1 - 1 Dread true");

  table = highestTable(R"("dark": {"label": "Dread", "max": 1, "outcome": "light"})");
  CHECK(table.pick(kKeys, "skill=Prowl dc=4", {1, 2}) == "2 light - - -");
  CHECK(table.pick(kKeys, "skill=Prowl dc=4 dark=1 bonus=-2", {6, 2, 5}) == "2 light 1 Dread -");
}

TEST_CASE("bought dice come on top of the largest pool") {
  CheckTable table = highestTable(
      R"("pool": {"min": 0, "max": 3}, "spend": [{"pool": "grit", "amount": 2, "dice": 1, "perCheck": 1}])");
  CHECK(table.pick("dice spend", "skill=Prowl dc=4 bonus=2 spend=grit:2", {1, 2, 3, 4}) == "4d6 grit:2");
}

}  // namespace
}  // namespace bombowa::engine
