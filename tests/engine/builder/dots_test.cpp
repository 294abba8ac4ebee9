#include <doctest/doctest.h>

#include "engine/builder/wizard.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kStagedDots = R"(
  "ratingTiers": [{"target": {"skill": "row"}, "tiers": ["none", "full", "master"]}],
  "steps": [
    {"id": "p", "label": "P", "kind": "catalog", "catalog": "ways"},
    {"id": "a", "label": "A", "kind": "allocate", "priorities": [3, 1], "annotations": true, "groups": [
      {"id": "body", "label": "Body", "targets": [{"ability": "grip"}, {"ability": "wit"}], "base": 2, "min": 2, "max": 4},
      {"id": "craft", "label": "Craft", "targets": [{"skill": "row"}], "base": 0, "min": 0, "max": 2}]},
    {"id": "b", "label": "B", "kind": "allocate", "groups": [
      {"id": "more", "label": "More", "targets": [{"ability": "grip"}], "base": 3, "min": 0, "max": 6, "budget": {"const": 2},
       "rows": [{"list": "kit", "column": "weight"}]}]},
    {"id": "r", "label": "R", "kind": "rows", "list": "kit"}])";
constexpr std::string_view kDotWays = R"({"id": "ways", "label": "Ways", "entries": [
  {"id": "sharp", "label": "Sharp", "grants": {"abilities": {"add": {"wit": 1}}, "trained": {"skills": ["row"]}}}]})";

}  // namespace

TEST_CASE("a group has the points of its priority, and a priority that is taken swaps") {
  Wizard wizard(kStagedDots, kDotWays);
  CHECK(wizard.open("a") == "2 no-priority no-priority");
  CHECK(wizard.tries("dots a ability/wit 1") == "no-priority");
  wizard.does("priority a body 0; priority a craft 1; dots a ability/wit 2; dots a skill/row 1");
  CHECK(wizard.values("ability/wit skill/row") == "4 full");
  CHECK(wizard.open("a") == "1 points-left");
  CHECK(wizard.tries("dots a ability/wit 3") == "at-limit");
  CHECK(wizard.tries("dots a ability/grip 2") == "unaffordable");
  CHECK(wizard.tries("dots a ability/grip -1") == "at-limit");

  wizard.does("priority a craft 0");
  CHECK(wizard.values("ability/wit skill/row") == "2 full");
  CHECK(wizard.open("a") == "3 overspent points-left");
  wizard.does("priority a craft 1");
  CHECK(wizard.values("ability/wit") == "4");
}

TEST_CASE("the first base takes increases and keeps higher training, and dots past the max do not count") {
  Wizard wizard(kStagedDots, kDotWays);
  wizard.does("priority a body 0; priority a craft 1; dots a ability/wit 2; dots a skill/row 1; pick p sharp");
  CHECK(wizard.values("ability/wit skill/row") == "3 master");
  CHECK(wizard.open("a") == "3 points-left dots-idle");
}

TEST_CASE("a later base is a floor, a later max may be higher, and dots in rows share the budget") {
  Wizard wizard(kStagedDots, kDotWays);
  CHECK(wizard.values("ability/grip") == "3");
  wizard.does("priority a body 0; dots a ability/grip 2; dots b ability/grip 2");
  CHECK(wizard.values("ability/grip") == "6");
  wizard.does("addRow r; cell r:0 weight -3");
  CHECK(wizard.open("b") == "0");
  wizard.does("cell r:0 weight 1");
  CHECK(wizard.values("ability/grip") + " " + wizard.open("b") == "4 1 overspent");
}

TEST_CASE("a rating changed by hand keeps its difference, until it is restored") {
  Wizard wizard(kStagedDots, kDotWays);
  wizard.does("priority a body 0; priority a craft 1; dots a skill/row 1; dots a ability/grip 2; dots a ability/wit 1");
  wizard.editsByHand("ability/wit", "7");
  CHECK(wizard.open("a") == "1 changed-by-hand");
  wizard.does("dots a ability/wit 0");
  CHECK(wizard.values("ability/wit") == "6");
  wizard.does("restore - ability/wit");
  CHECK(wizard.values("ability/wit") == "2");
}

TEST_CASE("a bound that is no whole number leaves its group not configured, and min buys nothing") {
  Wizard wizard(R"("steps": [{"id": "f", "label": "F", "kind": "fields", "fields": ["stride"]},
    {"id": "a", "label": "A", "kind": "allocate", "groups": [
      {"id": "g", "label": "G", "targets": [{"field": "wealth"}, {"field": "debt"}], "min": 1, "max": {"field": "stride"}, "budget": {"const": 1}}]}])");
  CHECK(wizard.open("a") == "2 points-left out-of-range out-of-range");
  wizard.does("dots a field/wealth 1; field f stride 4.5");
  CHECK(wizard.values("field/wealth") + " " + wizard.open("a") == "0 1 not-configured");
  CHECK(wizard.tries(R"(note a field/debt "why")") == "bad-value");
}

}  // namespace bombowa::test
