#include <doctest/doctest.h>

#include "load/load.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::ruleset {
namespace {

std::string onlyMessageWith(std::string_view members) {
  const Report report = loadRuleset(test::rulesetTextWith(members)).report;
  REQUIRE_MESSAGE(report.diagnostics.size() == 1, test::messagesOf(report));
  return messageOf(report.diagnostics.front()).english();
}

constexpr std::string_view kManaPool =
    R"("pools": [{"id": "mana", "label": "Mana", "max": {"const": 3}, "group": "slots"}])";

std::string restThatRestores(std::string_view amount) {
  return text::concat({R"("sheet": {"live": {)", kManaPool,
                       R"(}}, "rests": [{"id": "nap", "label": "Nap", "restore": [{"pool": "mana", "by": )", amount,
                       "}]}]"});
}

}  // namespace

TEST_CASE("a value of the wrong type is answered with the forms that would do") {
  CHECK(onlyMessageWith(restThatRestores("2")) == R"(Found 2, but expected {"const": …} | {"fractionOfMax": …}.)");
  CHECK(onlyMessageWith(R"("resolution": {"dice": "2d6"})") ==
        R"(Found "2d6", but expected {"count": …, "sides": …}.)");
  CHECK(onlyMessageWith(R"("sheet": {"skills": [{"id": "row", "label": "Row", "untrained": -2}]})") ==
        R"(Found -2, but expected "normal" | "harder" | "refuse" | {"by": …} | {"add": …}.)");
}

TEST_CASE("a number that is too great is not told of a lower limit that is none") {
  CHECK(onlyMessageWith(restThatRestores(R"({"fractionOfMax": 50})")) == "Found 50, but it must be at most 1.");
  CHECK(onlyMessageWith(R"("sheet": {"bonusRange": {"min": 0, "max": 101}})") ==
        "Found 101, but it must be at most 100.");
}

TEST_CASE("an unsafe character is located within its text") {
  CHECK(onlyMessageWith(R"("gmReference": "Żółw { writes [sheet: x]")").contains(R"(at character 15: "[sheet: x]")"));
}

TEST_CASE("a key in the wrong block is shown its place, and what it declares is not missed") {
  CHECK(onlyMessageWith(R"("gm": {"gmReference": "Tides."})").contains("Its place is /gmReference."));
  CHECK(onlyMessageWith(R"("sheet": {"states": []})").contains("Its place is /sheet/live/states."));
  const std::string_view use = R"("combat": {"health": {"pool": "mana"}})";
  for (const std::string& members :
       {text::concat({R"("sheet": {)", kManaPool, "}, ", use}), text::concat({kManaPool, ", ", use})}) {
    CHECK(onlyMessageWith(members).contains("Its place is /sheet/live/pools."));
  }
}

TEST_CASE("a name that is declared as something else is explained") {
  CHECK(onlyMessageWith(R"("sheet": {"derived": [{"id": "grit", "label": "Grit", "op": "sum", "of": [{"const": 1}]}],
                           "skills": [{"id": "row", "label": "Row", "cap": {"field": "grit"}}]})")
            .ends_with(R"(Write {"derived": "grit"}.)"));
  CHECK(
      onlyMessageWith(R"("sheet": {"abilities": [{"id": "str", "label": "Strength", "min": 0, "max": 1, "default": 0}],
                           "skills": [{"id": "row", "label": "Row", "ability": "strength"}]})")
          .ends_with(R"(Did you mean "str"?)"));
  CHECK(onlyMessageWith(R"("resolution": {"die": {"sides": 6}})").ends_with(R"(Did you mean "dice"?)"));
}

TEST_CASE("a cost is offered groups as well as pools") {
  CHECK(
      onlyMessageWith(text::concat({R"("sheet": {"live": {)", kManaPool, R"(}, "lists": [{"id": "arts", "label": "Arts",
          "maxItems": 1, "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 9},
                                     {"id": "dice", "label": "Dice", "type": "dice"}],
          "contextual": {"name": "name", "dice": "dice", "cost": [{"pool": "slot", "amount": 1}]}}]})"}))
          .ends_with(R"(Declared: slots, mana. Did you mean "slots"?)"));
}

TEST_CASE("a mistake in a hideWhen adds no warning about what its owner reads") {
  CHECK(onlyMessageWith(R"("sheet": {
          "fields": [{"id": "rank", "label": "Rank", "type": "number", "min": 0, "max": 9, "hideWhen": {"field": "rank", "equals": 0}}],
          "derived": [{"id": "grit", "label": "Grit", "op": "sum", "of": [{"field": "rank"}], "hideWhen": {"field": "rnak", "equals": 0}}]})")
            .ends_with(R"(Did you mean "rank"?)"));
}

TEST_CASE("among hundreds of misspelt names all are reported, and the first get a suggestion") {
  std::vector<std::string> derived;
  for (int number = 100; number < 400; ++number) {
    const std::string id = std::string(30, 'a') + std::to_string(number);
    derived.push_back(
        text::concat({R"({"id": ")", id, R"(", "label": "D", "op": "sum", "of": [{"derived": "x)", id, R"("}]})"}));
  }
  const Report report =
      loadRuleset(test::rulesetTextWith(R"("sheet": {"derived": [)" + text::join(derived, ",") + "]}")).report;
  REQUIRE(report.diagnostics.size() == derived.size());
  CHECK(report.diagnostics.front().nearest == std::string(30, 'a') + "100");
  CHECK(!report.diagnostics.back().nearest);
}

}  // namespace bombowa::ruleset
