#include <doctest/doctest.h>

#include "engine/checks/check_table.h"
#include "support/fixtures.h"

namespace bombowa::engine {
namespace {

/// Ability 2 and rank 1.
CheckTable kiteTable(double freeBonus = 0) {
  return CheckTable(test::projectFile("tests/fixtures/symbol-pool.json"),
                    {{"Ada", {.skills = {{"soar", "rider"}}, .bonuses = {{"soar", freeBonus}}}}});
}

TEST_CASE("symbols count, cancel, and mark a critical beside the result") {
  CheckTable table = kiteTable();
  const Odds odds = table.odds("skill=Soar dc=1");
  CHECK(near(odds.of(CheckResult::Success), 46.0 / 64));
  CHECK(near(odds.markedSuccess, 16.0 / 64));
  CHECK(odds.of(CheckResult::CriticalSuccess) == 0);

  CHECK(table.text("skill=Soar dc=1", {4, 2, 3}) ==
        R"([skill_check: skill="Soar" dc="1" rolls="4|2|3" used="1" modifier="0" total="1" result="success" )"
        R"(mode="normal" resolution="sum" dice="3d4" symbols="1star 1hit" thrown="gift|knack|trouble" symbolDetails=")"
        "%7B%22labels%22%3A%7B%22hit%22%3A%22Hit%22%2C%22miss%22%3A%22Miss%22%2C%22star%22%3A%22Star%22%2C%22tear%22"
        "%3A%22Tear%22%7D%2C%22faces%22%3A%5B%5B%22star%22%5D%2C%5B%22hit%22%5D%2C%5B%22miss%22%5D%5D%2C"
        "%22criticalSuccess%22%3Atrue%2C%22criticalFailure%22%3Afalse%7D\"]");
  CHECK(table.pick("symbols", "skill=Soar dc=0", {4, 1}) == "1star 1hit");
  CHECK(table.pick("symbols", "skill=Soar dc=0", {1, 1}).empty());

  const Verdict both = table.settle("skill=Soar dc=1 upgrade=1", {4, 1, 4}).records[0].card->roll.verdict;
  CHECK((both.result == CheckResult::Failure && both.markedSuccess && both.markedFailure));
}

TEST_CASE("symbol dice are thrown in order, each sort held to its limit") {
  CheckTable table = kiteTable();
  CHECK(table.pick("thrown setback", "skill=Soar dc=2 upgrade=1 bonus=9 setback=9", std::vector(8, 1)) ==
        "gift|knack|lift|lift|gale|trouble|drag|drag 2");
  CHECK(table.pick("thrown upgradeOwn", "skill=Soar dc=0 upgradeOwn=9 upgrade=3", std::vector(4, 1)) ==
        "gift|gift|gift|gift 3");
  CHECK(table.pick("thrown spend", "skill=Soar dc=0 spend=nerve:5", std::vector(4, 1)) ==
        "gift|knack|knack|knack nerve:2");
  CHECK(table.pick("thrown", "skill=Poise dc=0", {1, 1}) == "knack|knack");
  CHECK(table.cause("skill=Soar dc=6") == "out-of-range");
}

TEST_CASE("what is neither ability nor rank becomes boost or setback dice") {
  CHECK(kiteTable(1).pick("thrown", "skill=Soar dc=0", {1, 1, 1}) == "gift|knack|lift");
  CHECK(kiteTable(-1).pick("thrown setback", "skill=Soar dc=0 setback=2", {1, 1, 1, 1}) == "gift|knack|drag|drag 1");
  CHECK(kiteTable(-1).pick("thrown", "skill=Soar dc=0 bonus=1", {1, 1}) == "gift|knack");
}

}  // namespace
}  // namespace bombowa::engine
