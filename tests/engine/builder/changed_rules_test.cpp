#include <doctest/doctest.h>

#include "engine/builder/wizard.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kStepsByIds = R"(
  "ratingTiers": [{"target": {"skill": "row"}, "tiers": ["none", "full", "master"]}],
  "pools": [{"id": "xp", "label": "XP", "budget": {"const": 5}}],
  "steps": [
    {"id": "p", "label": "P", "kind": "catalog", "catalog": "ways"},
    {"id": "s", "label": "S", "kind": "abilities", "abilities": ["grip"],
     "methods": {"manual": true, "standardArray": [7], "rolls": [{"abilities": ["grip"], "dice": {"count": 1, "sides": 2, "add": 6}}]}},
    {"id": "a", "label": "A", "kind": "allocate", "annotations": true, "groups": [
      {"id": "g", "label": "G", "targets": [{"skill": "row"}, {"bonus": "cold"}, {"field": "wealth"}], "min": 0, "max": 2, "budget": {"const": 4}}]},
    {"id": "b", "label": "B", "kind": "spend", "pool": "xp", "offers": [
      {"id": "more", "label": "More", "target": {"field": "wealth"}, "min": 0, "max": 9, "cost": {"flat": 1}}]}])";
constexpr std::string_view kWaysByIds =
    R"({"id": "ways", "label": "Ways", "entries": [{"id": "a", "label": "A", "grants": {
  "abilities": {"add": {"luck": 2}, "choose": [{"count": 1, "amount": 1}]}, "sets": {"sight": 8},
  "trained": {"choose": [{"what": "saves", "count": 1}]}}}]})";

}  // namespace

TEST_CASE("answers follow a migration that renames or routes what they name, in a draft and on a finished sheet") {
  for (const bool isFinished : {false, true}) {
    Wizard wizard(kStepsByIds, kWaysByIds);
    wizard.does(
        "pick p a; choose abilities/p/a/0 grip; choose trained/p/a/0 cold; method s rolls; roll s; "
        "method s standardArray; assign s grip 0; method s manual; score s grip 4; dots a skill/row 1; "
        R"(dots a bonus/cold 1; dots a field/wealth 2; note a skill/row "Punts"; raise b more)");
    if (isFinished) CHECK(finish(wizard.table, wizard.subject));
    wizard.replacesInRules({{R"("grip")", R"("might")"},
                            {R"("row")", R"("scull")"},
                            {R"("cold")", R"("frost")"},
                            {R"("wealth")", R"("coin")"}},
                           R"("sheet": {"version": 3, "migrations": [
          {"from": 1, "steps": [{"rename": "ability", "from": "grip", "to": "brawn"}, {"rename": "skill", "from": "row", "to": "scull"},
                                {"rename": "save", "from": "cold", "to": "frost"}]},
          {"from": 2, "steps": [{"rename": "ability", "from": "brawn", "to": "might"},
                                {"route": "wealth", "by": "caste", "cases": [{"words": ["low"], "to": "coin"}], "else": "debt"}]}]})");
    const std::string_view keys = "ability/might skill/scull save/frost bonus/frost field/coin";
    CHECK(wizard.values(keys) + ", " + wizard.open("a") + ", " + wizard.pool() == "5 full full 1 3, 0, 4");
    CHECK(wizard.outcome().answers.allocations.at("a").notes.at("skill/scull") == "Punts");
    wizard.does("method s rolls");
    CHECK(wizard.open("s") == "0");
    wizard.does("method s standardArray; unpick p a; refund b more; dots a skill/scull 0; dots a bonus/frost 0");
    CHECK(wizard.values(keys) == "7 - - - 2");
  }
}

TEST_CASE("a granted field stays granted when its default changes") {
  Wizard wizard(kStepsByIds, kWaysByIds);
  wizard.does("pick p a");
  CHECK(finish(wizard.table, wizard.subject));
  wizard.replacesInRules({{R"("default":3)", R"("default":4)"}});
  CHECK(wizard.values("field/sight") == "8");
}

TEST_CASE("a draft's increase lies on a default as it is today") {
  Wizard wizard(kStepsByIds, kWaysByIds);
  wizard.does("pick p a");
  wizard.replacesInRules({{R"("default":1)", R"("default":4)"}});
  CHECK(wizard.values("ability/luck ability/wit") == "6 4");
  wizard.does("unpick p a");
  CHECK(wizard.values("ability/luck") == "4");
}

}  // namespace bombowa::test
