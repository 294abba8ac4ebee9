#include <doctest/doctest.h>

#include "commands/completion.h"
#include "engine/table/console.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

std::string offeredAfter(const Console& console, std::string_view typed) {
  return text::join(engine::completeTag(console.table.state(), typed, typed.size())->suggestions, " ");
}

TEST_CASE("a check's completion offers what the ruleset's dice heed, and nothing else") {
  CHECK(offeredAfter(Console(""), "[skill_check: ") == "skill= dc= difficulty= who= for=");

  const Console summed(R"("resolution": {"advantage": true})");
  CHECK(offeredAfter(summed, "[skill_check: mode=d") == R"("disadvantage")");

  const Console pooled(R"(
    "resolution": {"kind": "dice-pool", "die": {"sides": 10}, "target": {"default": 7, "min": 5, "max": 9},
                   "difficultyLadder": [{"label": "Fair", "successes": 1}], "situationalDice": {"min": -2, "max": 2},
                   "reroll": [{"id": "again", "upTo": 1, "mode": "once"}],
                   "spend": [{"pool": "will", "amount": 2, "dice": 1, "perCheck": 1}]},
    "sheet": {"live": {"pools": [{"id": "will", "label": "Will", "max": {"const": 4}}]}})");
  CHECK(offeredAfter(pooled, "[skill_check: skill=A dc=1 who=B ") ==
        "difficulty= bonus= threshold= reroll= spend= for=");
  CHECK(offeredAfter(pooled, "[skill_check: reroll=") == R"("again")");
  CHECK(offeredAfter(pooled, "[skill_check: spend=") == R"("will:2")");
}

TEST_CASE("a name is offered in a spelling that reaches it") {
  const Console console(R"("sheet": {
    "skills": [{"id": "say", "label": "Say \"no\""}, {"id": "swim", "label": "Плавание"}],
    "lists": [{"id": "gear", "label": "Gear", "maxItems": 9, "pools": {"nameColumn": "name", "maxColumn": "n"},
               "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 40},
                           {"id": "n", "label": "N", "type": "number", "min": 0, "max": 9}]}]})",
                        {{"Jo [2]", R"({"lists": {"gear": [{"name": "6\" nail", "n": 1}]}})"}});
  CHECK(offeredAfter(console, "[skill_check: skill=") == R"("Say no" "swim")");
  CHECK(offeredAfter(console, "[skill_check: who=J") == R"("Jo 2")");
  CHECK(offeredAfter(console, "[sheet: op=spend pool=") == R"('6" nail')");
}

}  // namespace
}  // namespace bombowa::test
