#include <doctest/doctest.h>

#include "engine/checks/check_table.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

/// Climb is +2, and one mark of Harm is -1.
CheckTable sumTable(std::string_view resolution) {
  return CheckTable(test::rulesetTextWith(text::concat({R"("resolution": {"penaltyFrom": "harm", )", resolution, R"(},
    "sheet": {
      "abilities": [{"id": "might", "label": "Might", "min": 0, "max": 9, "default": 2}],
      "skills": [{"id": "climb", "label": "Climb", "ability": "might"}],
      "saves": [{"id": "endure", "label": "Endure", "ability": "might"}],
      "live": {"tracks": [{"id": "harm", "label": "Harm", "min": 0, "max": 1,
        "levels": [{"label": "Sore", "penalty": -1}], "kinds": [{"id": "cut", "label": "Cut", "severity": 1}]}]}})"})));
}

TEST_CASE("summed dice add the sheet's number and the wound penalty") {
  CheckTable table = sumTable(R"("dice": {"count": 2, "sides": 6})");
  table.command(R"([sheet: op="damage" track="harm" kind="cut" amount="1"])");

  CHECK(near(table.odds("skill=Climb dc=8").of(CheckResult::Success), 21.0 / 36));
  CHECK(table.text(R"(skill="Climb" dc="8")", {4, 3}) ==
        R"([skill_check: skill="Climb" dc="8" rolls="4|3" used="7" modifier="1" total="8" result="success" )"
        R"(mode="normal" resolution="sum" dice="2d6" penalty="-1"])");
  CHECK(table.pick("result", "skill=Climb dc=8", {3, 3}) == "failure");
}

TEST_CASE("an open-ended die adds a chain when high and subtracts one when low") {
  CheckTable table =
      sumTable(R"("dice": {"count": 1, "sides": 100}, "openEnded": {"high": 96, "low": 5}, "unmodified": [3])");
  CHECK(table.pick("used dice unmodified", "skill=Climb dc=10", {3, 98, 40}) == "-135 3d100 3");
  CHECK(table.pick("used unmodified", "skill=Climb dc=10", {96, 3}) == "99 -");
  CHECK(table.pick("used dice", "skill=Climb dc=10", std::vector(20, 100)) == "2000 20d100");
  CHECK(sumTable(R"("openEnded": {"low": 2})").pick("used", "skill=Climb dc=10", {2, 20}) == "-18");
}

TEST_CASE("advantage keeps the better set, and the first on a tie") {
  CheckTable table = sumTable(R"("advantage": true, "naturals": {"check": "both"},
                                 "dice": {"count": 1, "sides": 4, "faces": [0, 0, 5, 5]})");
  CHECK(table.pick("rolls used mode dice faces", "skill=Climb dc=5 mode=advantage", {2, 3}) ==
        "2|3 5 advantage 2d4 0|0|5|5");
  CHECK(table.pick("used mode", "skill=Climb dc=5 Disadvantage", {3, 2}) == "0 disadvantage");
  CHECK(table.pick("result", "skill=Climb dc=5 mode=advantage", {3, 4}) == "success");
  CHECK(table.pick("result", "skill=Climb dc=5 mode=advantage", {4, 3}) == "critical_success");
}

TEST_CASE("without advantage in the ruleset, a mode and a bonus are ignored, and the author is told") {
  CheckTable table = sumTable(R"("advantage": false)");
  CHECK(table.pick("mode total bonus", "skill=Climb dc=5 mode=advantage bonus=3", {9}) == "normal 11 -");
  CHECK(table.notices("skill=Climb dc=5 mode=advantage bonus=3") == "ignored-attribute ignored-attribute");
  CHECK(table.notices("skill=Climb dc=5 mode=normal").empty());
}

TEST_CASE("checks and saves each have their own rule for naturals") {
  CheckTable table = sumTable(R"("naturals": {"check": "max-only", "save": "min-only"})");
  CHECK(table.pick("result", "skill=Climb dc=40", {20}) == "critical_success");
  CHECK(table.pick("result", "skill=Climb dc=1", {1}) == "success");
  CHECK(table.pick("result", "skill=Endure dc=40", {20}) == "failure");
  CHECK(table.pick("result", "skill=Endure dc=1", {1}) == "critical_failure");
}

TEST_CASE("bands go by margin, and a natural shifts one band") {
  CheckTable table = sumTable(R"("adjust": [{"value": {"const": 2}}], "outcomes": {"naturals": "shift", "tiers": [
    {"id": "clean", "label": "Clean", "atLeast": 5, "success": true},
    {"id": "scraped", "label": "Scraped", "atLeast": 0, "success": true, "text": "At a price."},
    {"id": "slip", "label": "Slip", "atLeast": -5}, {"id": "ruin", "label": "Ruin", "critical": true}]})");
  const std::array outcomes{"Ruin critical_failure", "Slip failure", "Scraped success", "Clean success"};
  for (int face = 1; face <= 20; ++face) {
    CHECK(table.pick("outcome result", "skill=Climb dc=15", {face}) ==
          outcomes.at(static_cast<std::size_t>(face - 1) / 5));
  }
  CHECK(table.pick("outcome result", "skill=Climb dc=26", {20}) == "Scraped success");
  CHECK(table.pick("outcome", "skill=Climb dc=5", {1}) == "Slip");
  CHECK(table.settle("skill=Climb dc=15", {11}).records[0].card->band->text == "At a price.");
  CHECK(near(table.odds("skill=Climb dc=15").ofBand(1), 0.25));
}

TEST_CASE("a natural forces the band kept for it, or else the outermost") {
  CheckTable table = sumTable(R"("naturals": {"check": "both"}, "outcomes": {"by": "total", "tiers": [
    {"id": "legend", "label": "Legend", "on": "critical-success", "success": true},
    {"id": "good", "label": "Good", "atLeast": 10, "success": true}, {"id": "bad", "label": "Bad"}]})");
  CHECK(table.pick("outcome result", "skill=Climb dc=40", {20}) == "Legend critical_success");
  CHECK(table.pick("outcome result", "skill=Climb dc=40", {8}) == "Good success");
  CHECK(table.pick("outcome result", "skill=Climb dc=1", {7}) == "Bad failure");
  CHECK(table.pick("outcome result", "skill=Climb dc=1", {1}) == "Bad critical_failure");
}

}  // namespace
}  // namespace bombowa::engine
