#include <doctest/doctest.h>

#include "engine/checks/check_table.h"
#include "support/fixtures.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

CheckTable percentileTable() { return CheckTable(test::projectFile("tests/fixtures/roll-against.json")); }

TEST_CASE("a step divides the target, and tens dice share one units die") {
  CheckTable table = percentileTable();
  CHECK(near(table.odds("skill=Appraise difficulty=Hard").ofPassing(), 0.27));
  CHECK(near(table.odds("skill=Appraise difficulty=Hard bonus=1").ofPassing(), 0.465));
  CHECK(near(table.odds("skill=Appraise difficulty=Hard bonus=-1").ofPassing(), 0.075));
  CHECK(table.text(R"(skill="Appraise" difficulty="Hard" bonus="1")", {4, 7, 2}) ==
        R"([skill_check: skill="Appraise" dc="27" rolls="74|24" used="24" modifier="0" total="24" result="success" )"
        R"(mode="advantage" resolution="sum" dice="2d100" against="at-most" tens="+1"])");
  CHECK(table.pick("rolls total mode tens", "skill=Appraise dc=0 bonus=-9", {10, 10, 1, 2, 3}) ==
        "100|10|20|30 100 disadvantage -3");
  CHECK(table.pick("dc", "skill=Appraise dc=-30 difficulty=Hard", {50}) == "-3");
  CHECK(table.cause("skill=Appraise dc=101") == "out-of-range");
}

TEST_CASE("a critical rule holds whatever the target, when its target condition is met") {
  CheckTable table = percentileTable();
  CHECK(table.pick("result", "skill=Appraise dc=-100", {2}) == "critical_success");
  CHECK(table.pick("result", "skill=Appraise dc=100", {100}) == "critical_failure");
  CHECK(table.pick("result", "skill=Appraise dc=-5", {96}) == "failure");
  CHECK(table.pick("result", "skill=Appraise dc=-6", {96}) == "critical_failure");
}

CheckTable againstTable(std::string_view resolution) {
  return CheckTable(
      test::rulesetTextWith(text::concat({R"("resolution": {"kind": "roll-against", )", resolution, "}"})));
}

TEST_CASE("rolling at least the target fails critically far below it") {
  CheckTable table = againstTable(
      R"("against": "at-least", "dice": {"count": 3, "sides": 6}, "criticalFailure": [{"pastTarget": 5}])");
  CHECK(table.pick("result against", "skill=Luck dc=10", {3, 3, 4}) == "success at-least");
  CHECK(table.pick("result", "skill=Luck dc=10", {2, 2, 2}) == "failure");
  CHECK(table.pick("result", "skill=Luck dc=10", {2, 2, 1}) == "critical_failure");
}

TEST_CASE("a fraction band is reached when the roll fits that many times into the target") {
  CheckTable table = againstTable(R"("outcomes": {"by": "fraction", "tiers": [
    {"id": "fine", "label": "Fine", "atLeast": 5, "success": true},
    {"id": "fair", "label": "Fair", "atLeast": 1, "success": true}, {"id": "poor", "label": "Poor"}]})");
  CHECK(table.pick("outcome", "skill=Luck dc=54", {10}) == "Fine");
  CHECK(table.pick("outcome", "skill=Luck dc=54", {11}) == "Fair");
  CHECK(table.pick("outcome", "skill=Luck dc=54", {55}) == "Poor");
}

}  // namespace
}  // namespace bombowa::engine
