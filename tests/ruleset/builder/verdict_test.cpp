#include <doctest/doctest.h>

#include <vector>

#include "ruleset/builder/every_step.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

/// A sheet with a little of everything, these members in its builder, and these in its catalog's one entry.
std::string builderWith(std::string_view members, std::string_view entry = R"("grants": {})") {
  return rulesetTextWith(text::concat({R"(
    "resolution": {"proficiencyTiers": [{"id": "none", "label": "None"}, {"id": "some", "label": "Some"},
                                        {"id": "much", "label": "Much"}]},
    "catalogs": [{"id": "ways", "label": "Ways", "filters": [{"id": "rank", "label": "Rank", "type": "number"}],
                  "entries": [{"id": "north", "label": "North", )",
                                       entry, R"(}]}],
    "sheet": {
      "abilities": [{"id": "grip", "label": "Grip", "min": 0, "max": 9, "default": 1}],
      "skills": [{"id": "row", "label": "Row"}],
      "fields": [{"id": "rank", "label": "Rank", "type": "number", "min": 0, "max": 9, "default": 1}],
      "lists": [{"id": "kit", "label": "Kit", "maxItems": 4, "columns": [
        {"id": "bulk", "label": "Bulk", "type": "number", "min": 0, "max": 4},
        {"id": "packed", "label": "Packed", "type": "boolean"}]}],
      "builder": {)",
                                       members, "}}"}));
}

std::string oneStep(std::string_view keys) {
  return text::concat({R"("steps": [{"id": "one", "label": "One", )", keys, "}]"});
}

std::string paidStep(std::string_view keys) {
  return R"("pools": [{"id": "xp", "label": "XP", "budget": {"const": 5}}], )" + oneStep(keys);
}

int minorNeededBy(const std::string& text) {
  const ruleset::Report report = ruleset::loadRuleset(text).report;
  REQUIRE_MESSAGE(report.capabilityMinor, messagesOf(report));
  return *report.capabilityMinor;
}

}  // namespace

TEST_CASE("a builder with every key is valid, checked in depth, and simulated") {
  const ruleset::Report report = ruleset::loadRuleset(everyStep()).report;
  CHECK(messagesOf(report) == "");
  CHECK(report.unchecked.empty());
  CHECK(report.notSimulated.empty());
}

TEST_CASE("with one tier there is nothing to train to, which is said once") {
  static constexpr Mistake kMistakes[] = {
      {"grants", R"("/resolution/proficiencyTiers": [{"id": "none", "label": "None"}])", "untrained-tier",
       "/catalogs/0/entries/0/grants/trained"},
  };
  checkErrors(builderWith(oneStep(R"("kind": "trained", "choose": [{"what": "skills", "count": 1}])"),
                          R"("grants": {"trained": {"skills": ["row"], "tier": "some"}})"),
              kMistakes);
}

TEST_CASE("each step and key needs its own Capability API") {
  const auto step = [](std::string_view keys) { return minorNeededBy(builderWith(oneStep(keys))); };
  const auto picking = [&](const std::string& keys) { return step(R"("kind": "catalog", "catalog": "ways")" + keys); };
  CHECK(picking("") == 86);
  CHECK(picking(R"(, "max": 20)") == 86);
  CHECK(picking(R"(, "max": 21)") == 110);
  CHECK(picking(R"(, "max": 41)") == 768);
  CHECK(picking(R"(, "upTo": {"filter": "rank", "value": {"const": 1}})") == 87);
  CHECK(picking(R"(, "countFrom": {"const": 1})") == 90);
  CHECK(picking(R"(, "when": {"const": 1})") == 151);
  CHECK(picking(R"(, "filters": {"rank": 1})") == 86);
  CHECK(picking(R"(, "filters": {"rank": [1]})") == 731);
  CHECK(picking(R"(, "takesAll": true)") == 766);
  CHECK(step(R"("kind": "abilities", "methods": {"manual": true})") == 86);
  CHECK(step(R"("kind": "abilities", "methods": {"manual": true}, "default": "manual")") == 87);
  CHECK(step(R"("kind": "abilities", "methods": {"manual": {"min": 1, "max": 3}})") == 110);
  CHECK(step(R"("kind": "fields", "fields": ["rank"], "unansweredAtDefault": ["rank"])") == 788);
  CHECK(step(R"("kind": "choices", "catalog": "ways")") == 91);
  CHECK(step(R"("kind": "rows", "list": "kit")") == 154);
  CHECK(step(R"("kind": "rows", "list": "kit", "countFrom": {"const": 1})") == 799);
  CHECK(step(R"("kind": "mark", "list": "kit", "column": "packed", "max": 1)") == 767);
  CHECK(step(R"("kind": "initialize", "writes": [{"field": "rank", "value": 1}])") == 158);

  const auto priced = [](const std::string& cost) {
    return minorNeededBy(builderWith(paidStep(R"("kind": "rows", "list": "kit", "pool": "xp", "cost": )" + cost)));
  };
  CHECK(priced("1") == 159);
  CHECK(priced(R"({"column": "bulk"})") == 159);
  CHECK(priced(R"({"column": "bulk", "times": 2})") == 206);

  const auto offering = [](const std::string& keys) {
    return minorNeededBy(builderWith(paidStep(R"("kind": "spend", "pool": "xp", "offers": [
      {"id": "up", "label": "Up", "target": {"field": "rank"}, "min": 0, "max": 3, )" +
                                              keys + "}]")));
  };
  CHECK(offering(R"("cost": {"flat": 1})") == 153);
  CHECK(offering(R"("cost": {"flat": 1}, "allowedRatings": [2])") == 155);
  CHECK(offering(R"("cost": {"flat": 1}, "direction": "both")") == 164);
  CHECK(offering(R"("cost": {"unpriced": true})") == 207);

  const auto granting = [](const std::string& grants) {
    return minorNeededBy(builderWith(oneStep(R"("kind": "trained")"), R"("grants": )" + grants));
  };
  CHECK(granting(R"({"abilities": {"choose": [{"count": 1, "amount": 1}]}})") == 86);
  CHECK(granting(R"({"abilities": {"choose": [{"count": 1, "amount": 1, "repeat": true}]}})") == 93);
  CHECK(granting(R"({"abilities": {"choose": [{"count": 1, "amount": 1, "partialFrom": 4}]}})") == 211);
  CHECK(granting(R"({"trained": {"tier": "much", "choose": [{"what": "skills", "count": 1, "held": "some"}]}})") ==
        105);
  CHECK(granting(R"({"ratings": [{"target": {"field": "rank"}, "add": 1}]})") == 152);
}

TEST_CASE("more than 16 steps, and more than 24, need a later Capability API") {
  const auto withSteps = [](int count) {
    std::string steps;
    for (int at = 0; at < count; ++at) {
      steps += text::concat(
          {at == 0 ? "" : ", ", R"({"kind": "trained", "label": "A", "id": "s)", std::to_string(at), "\"}"});
    }
    return minorNeededBy(builderWith(R"("steps": [)" + steps + "]"));
  };
  CHECK(withSteps(16) == 86);
  CHECK(withSteps(17) == 112);
  CHECK(withSteps(25) == 768);
}

TEST_CASE("a fault in the builder of a party that Marinara passes over is only a warning") {
  std::string fields = R"({"id": "hold", "label": "Hold", "type": "number", "min": 0, "max": 9})";
  for (int at = 0; at < 24; ++at) {
    fields += text::concat({R"(, {"type": "boolean", "label": "A", "id": "f)", std::to_string(at), "\"}"});
  }
  static constexpr Mistake kMistakes[] = {{"list", R"("/party/builder/steps/1/list": "kit")", "unknown-name"}};
  checkWarnings(edited(everyStep(), R"("/party/fields": [)" + fields + "]"), kMistakes);
}

}  // namespace bombowa::test
