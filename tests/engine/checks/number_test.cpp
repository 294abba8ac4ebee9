#include <doctest/doctest.h>

#include "checks/menu.h"
#include "engine/checks/check_table.h"
#include "support/rulesets.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

CheckTable sheetTable(std::string_view resolution = R"("advantage": false)", Build build = {}) {
  return CheckTable(test::rulesetTextWith(text::concat({R"("resolution": {
      "proficiencyTiers": [{"id": "none", "label": "Untrained"}, {"id": "adept", "label": "Adept", "flat": 2}], )",
                                                        resolution, R"(},
    "sheet": {
      "sections": [{"id": "lore", "label": "Lore", "untrained": {"by": -2}}],
      "abilities": [
        {"id": "might", "label": "Might", "short": "MGT", "min": 0, "max": 9, "default": 1},
        {"id": "wit", "label": "Wit", "min": 0, "max": 9, "default": 3},
        {"id": "grace", "label": "Grace", "min": 0, "max": 9, "default": 2, "checkAdd": {"const": 4}}],
      "skills": [
        {"id": "climb", "label": "Wall-Climbing", "ability": "might", "cap": {"const": 4}},
        {"id": "runes", "label": "Runes", "ability": "wit", "section": "lore"},
        {"id": "sneak", "label": "Skradanie się", "ability": "grace"},
        {"id": "dodge_skill", "label": "Dodge"}],
      "saves": [
        {"id": "endure", "label": "Endure", "ability": "might"},
        {"id": "dodge", "label": "Dodge", "ability": "grace"}, {"id": "balance", "label": "Balance", "ability": "grace"}],
      "lists": [{"id": "trades", "label": "Trades", "maxItems": 9,
        "columns": [{"id": "name", "label": "Name", "type": "text", "maxLength": 40},
                    {"id": "rank", "label": "Rank", "type": "number", "min": 0, "max": 9}],
        "checks": [{"id": "work", "label": "Work", "name": "name", "rating": "rank", "ability": "wit"}]}]})"})),
                    {{"Ada", std::move(build)}});
}

Build withTrades() {
  const auto trade = [](const char* name, double rank) { return Row{{"name", std::string(name)}, {"rank", rank}}; };
  return {.skills = {{"climb", "adept"}},
          .lists = {{"trades", {trade(" Smith ", 2), trade("Cook", 1), trade("cook", 5)}}}};
}

TEST_CASE("a name finds a save, a skill, a row, an ability or a tool, in that order") {
  const CheckTable table = sheetTable(R"("advantage": false)", withTrades());
  const auto found = [&](std::string_view name, std::string_view more = "") {
    const CheckDescription check = table.setup(text::concat({"dc=10 skill=\"", name, "\" ", more}));
    return std::pair{check.subject, check.label};
  };
  using Kind = Subject::Kind;
  using Found = std::pair<Kind, std::string>;
  CHECK(found("dodge") == Found{Kind::Save, "Dodge"});
  CHECK(found("Dodge check") == Found{Kind::Skill, "Dodge"});
  CHECK(found("MGT saving throw") == Found{Kind::Save, "Endure"});
  CHECK(found("Balance save") == Found{Kind::Save, "Balance"});
  CHECK(found("Grace save").first == Kind::Unnamed);
  CHECK(found("Runes save").first == Kind::Unnamed);
  CHECK(found("wall_climbing!") == Found{Kind::Skill, "Wall-Climbing"});
  CHECK(found("Skradanie się") == Found{Kind::Skill, "Skradanie się"});
  CHECK(found("Skradanie sie").first == Kind::Unnamed);
  CHECK(found("smith (work) check") == Found{Kind::Row, "Smith (Work)"});
  CHECK(found("Cook (Work)").first == Kind::Unnamed);
  CHECK(found("Wit ability check") == Found{Kind::Ability, "Wit"});
  CHECK(found("Thieves' Tools") == Found{Kind::Ability, "Grace"});
  CHECK(found("Thieves' Tools", "with=Wit").first == Kind::Unnamed);
  CHECK(found("Thieves' Tools", "who=Stranger").first == Kind::Unnamed);
  CHECK(found("Toolsmith").first == Kind::Unnamed);
  CHECK(found("Сила").first == Kind::Unnamed);
}

TEST_CASE("an unnamed check is rolled at 0, and names the nearest skill") {
  CheckTable table = sheetTable();
  CHECK(table.pick("skill modifier for", "skill=Runse dc=10 for=Study", {9}) == "Runse 0 -");
  CHECK(table.setup("skill=Runse dc=10").notices.at(0).arguments() == std::vector<std::string>{"Runse", "Runes"});
  CHECK(table.pick("for", "skill=Runes dc=10 for=Study", {9}) == "study");
}

TEST_CASE("everything on the menu rolls what it says") {
  const CheckTable table = sheetTable(R"("difficultyLadder": [{"label": "Fair", "dc": 10}, {"label": "fair", "dc": 12},
                                                              {"label": "Hard", "dc": 15}])",
                                      withTrades());
  const CheckMenu menu = menuOf(*table.state.rules, &table.state.characters[0].sheet);
  CHECK(menu.subjects.size() == 11);
  for (const auto& subject : menu.subjects) {
    for (const auto& step : menu.ladder) {
      const auto& [key, value] = step.attributes.front();
      const CheckDescription check = table.setup(text::concat({"skill=\"", subject.skill, "\" ", key, "=", value}));
      CHECK((check.subject == subject.kind && check.label == subject.label && check.dc == step.difficulty));
    }
  }
}

TEST_CASE("with= swaps the ability before the cap, and means nothing on a bare ability") {
  CheckTable table = sheetTable(R"("advantage": false)", withTrades());
  CHECK(table.pick("modifier with", "skill=climb dc=10", {9}) == "3 -");
  CHECK(table.pick("modifier with", R"(skill=climb dc=10 with="wit check")", {9}) == "4 Wit");
  CHECK(table.pick("modifier with", "skill=climb dc=10 with=Luck", {9}) == "3 -");
  CHECK(table.pick("modifier with", R"(skill="Smith Work" dc=10 with=mgt)", {9}) == "3 Might");
  CHECK(table.pick("modifier with", "skill=Grace dc=10 with=Wit", {9}) == "6 -");
}

TEST_CASE("the card lists each part of the number") {
  const CheckTable table =
      sheetTable(R"("adjust": [{"value": {"const": -1}}])", {.bonuses = {{"climb", 6}, {"runes", 1}}});
  const auto parts = [&](std::string_view attributes) {
    std::vector<std::pair<NumberPart::Kind, double>> found;
    for (const NumberPart& part : table.setup(attributes).parts) found.emplace_back(part.kind, part.value);
    return found;
  };
  using enum NumberPart::Kind;
  using Parts = std::vector<std::pair<NumberPart::Kind, double>>;
  CHECK(parts("skill=climb dc=9") == Parts{{Ability, 1}, {Training, 0}, {FreeBonus, 6}, {Cap, -3}, {Adjustment, -1}});
  CHECK(parts("skill=Runes dc=9") ==
        Parts{{Ability, 3}, {Training, 0}, {FreeBonus, 1}, {Untrained, -2}, {Adjustment, -1}});
  CHECK(table.setup("skill=Runes dc=9").number == 1);
}

TEST_CASE("adjustments that apply are added, then cut towards zero") {
  CheckTable table =
      sheetTable(R"("adjust": [{"value": {"const": -1.5}}, {"value": {"const": 4}, "abilities": ["wit"]}])");
  CHECK(table.pick("adjust", "skill=Nothing dc=10", {9}) == "-1");
  CHECK(table.pick("adjust modifier", "skill=Runes dc=10", {9}) == "+2 3");
  CHECK(table.pick("adjust", "skill=Runes dc=10 with=Might", {9}) == "-1");
  CHECK(table.pick("adjust", "skill=Endure dc=10 with=Wit", {9}) == "+2");
  CHECK(table.pick("adjust modifier", "skill=Runes dc=10 who=Stranger", {9}) == "- 0");
}

TEST_CASE("a check uses the first override that lists it and whose condition holds") {
  const CheckTable table = sheetTable(R"("overrides": [
    {"id": "never", "label": "Never", "skills": ["runes"], "when": {"const": 0}, "set": {}},
    {"id": "odd", "label": "Odd", "skills": ["runes"], "when": {"const": -1}, "set": {"dice": {"count": 1, "sides": 4}}},
    {"id": "plain", "label": "Plain", "skills": ["runes"], "abilities": ["might"], "set": {}}])");
  CHECK(table.setup("skill=Runes dc=5").override == "Odd");
  CHECK(near(table.odds("skill=Runes dc=5").ofPassing(), 0.25));
  CHECK(table.setup("skill=Runes dc=5 who=Stranger").override == "Plain");
  CHECK(table.setup("skill=Might dc=5").override == "Plain");
  CHECK(table.setup("skill=climb dc=5").override.empty());
}

}  // namespace
}  // namespace bombowa::engine
