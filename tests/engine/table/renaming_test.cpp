#include <doctest/doctest.h>
#include <array>
#include <string>

#include "assist/symbols.h"
#include "catalogs/bag_change.h"
#include "model/builder.h"
#include "renaming/renaming.h"
#include "saving/save.h"
#include "support/fixtures.h"
#include "text/strings.h"

namespace bombowa::test {
namespace {

/// A save's text with its ruleset left out, so that only stored data is compared.
std::string dataOf(const engine::Table& table) {
  const std::string saved = *saveTable(table);
  return saved.substr(saved.find(R"(","layers":)"));
}

/// Renames the declaration that stands just after `before` in the table's ruleset.
engine::Table afterRename(const engine::Table& table, std::string_view before, std::string_view from,
                          std::string_view to) {
  namespace assist = ruleset::assist;
  const std::array sources{assist::rulesetSource(*table.record().rulesetText)};
  const std::string_view rules = sources.front().text;
  const auto symbol = assist::symbolsIn(sources)(0, rules.find(text::concat({before, from, "\""})) + before.size());
  REQUIRE(symbol.has_value());
  const auto edits = assist::renamed(sources, *symbol, to, false);
  REQUIRE(edits.has_value());
  return *renamedTable(table, assist::applied(rules, edits->front()));
}

/// The name is stored somewhere, and after the rename the data is the same but for that name.
void checkFollows(const engine::Table& table, std::string_view before, const std::string& name) {
  CAPTURE(name);
  // The new name sorts where the old one did, so stored keys keep their order.
  const std::string renamed = name + "z";
  std::string data = dataOf(afterRename(table, before, name, renamed));
  REQUIRE(data.contains(renamed));
  for (const std::string_view end : {"\"", ":", "/"}) {
    CHECK_FALSE(data.contains(text::concat({"\"", name, end})));
    CHECK_FALSE(data.contains(text::concat({"/", name, end})));
  }
  for (auto at = data.find(renamed); at != std::string::npos; at = data.find(renamed, at))
    data.replace(at, renamed.size(), name);
  CHECK(data == dataOf(table));
}

engine::Table tableWith(std::string_view fixture, std::string_view sheet, const std::vector<std::string>& layers = {}) {
  engine::Table table =
      *engine::Table::open(projectFile(text::concat({"tests/fixtures/", fixture})), {.layers = layers});
  REQUIRE(table.addCharacter({.name = "Ada", .sheet = *engine::readJson(sheet, engine::readGivenSheet)}));
  return table;
}

constexpr std::string_view kId = R"("id": ")";

TEST_CASE("builds, advances, live state, the party and chosen layers follow a rename") {
  engine::Table table =
      tableWith("ferry.json", R"({"abilities": {"grip": 3}, "skills": {"row": "trained"}, "bonuses": {"row": 1},
      "fields": {"trade": "drover"}, "lists": {"knacks": [{"name": "Call", "uses": 2}]}})",
                {"flood"});
  table.applyUnrecorded(R"([sheet: op=spend pool=nerve amount=1][sheet: op=spend pool=Call amount=1]
      [sheet: op=track track=doom to=2][sheet: op=damage track=harm kind=cut amount=1][sheet: op=advance field=xp by=2]
      [sheet: op=note field=errand value=Row][sheet: op=state state=footing value=Mud]
      [sheet: sheet=party op=advance field=fame by=1])");
  for (const char* id : {"grip", "row", "trained", "trade", "knacks", "uses", "nerve", "doom", "harm", "cut", "xp",
                         "errand", "footing", "fame", "flood"}) {
    checkFollows(table, kId, id);
  }
  checkFollows(table, R"("pilot", ")", "drover");
  checkFollows(table, R"("Dry", ")", "Mud");
}

TEST_CASE("picked rows and bags follow the rename of a catalog or an entry") {
  engine::Table table =
      tableWith("catalogs.json", R"({"lists": {"tricks": [{"name": "Ember", "die": "d8", "_catalog": "arts/ember"},
      {"name": "Echo", "_standsFor": "arts/ember"}]}})");
  REQUIRE(table.changeBag(0, {.item = "kit/helm"}));
  table.clearHistory();
  for (const char* id : {"arts", "ember", "kit", "helm"}) checkFollows(table, kId, id);
  checkFollows(table, R"("d4", ")", "d8");
}

TEST_CASE("practice, and the answers at choices, mark, roll and initialize steps, follow a rename") {
  const engine::Table table = tableWith("builder.json", R"({"v": 1, "build": {}, "builder": {
      "entryChoices": {"people/heron/tongue": ["salt"]}, "marks": {"ready": ["charms/ebb"]},
      "rolls": {"fate": {"purse": {"total": 7, "written": 7}}}, "initialized": {"start": {"home": "Manor"}}}})");
  for (const std::string id : {"heron", "salt", "ebb", "fate", "start", "home"}) {
    CAPTURE(id);
    const std::string renamed = text::concat({id, "z"});
    CHECK(dataOf(afterRename(table, kId, id, renamed)).contains(renamed));
  }

  engine::Table voyage = *engine::Table::open(projectFile("ruleset/examples/voyage.json"), {});
  REQUIRE(voyage.addCharacter(
      {.name = "Ada", .sheet = *engine::readJson(R"({"skills": {"pole": "hand"}})", engine::readGivenSheet)}));
  voyage.applyUnrecorded("[sheet: op=practice skill=pole by=5]");
  CHECK(afterRename(voyage, kId, "pole", "punt").state().characters.front().sheet.live().progress ==
        engine::ById<int>{{"punt", 5}});
}

TEST_CASE("a rename and its reverse give back every stored value, a builder's answers included") {
  const engine::Table table = *engine::restoreTable(projectFile("tests/fixtures/save-v2-draft.json"));
  const std::string data = dataOf(table);
  int followed = 0;
  for (const auto& step : table.rules().sheet.builder->steps) {
    const std::string renamed = step.id + "z";
    const engine::Table there = afterRename(table, R"("id":")", step.id, renamed);
    followed += dataOf(there).contains(renamed) ? 1 : 0;
    CHECK(dataOf(afterRename(there, R"("id":")", renamed, step.id)) == data);
  }
  CHECK(followed > 0);
}

TEST_CASE("a value that was stored under the new name is not overwritten") {
  const engine::Table table = tableWith("ferry.json", R"({"abilities": {"grip": 3, "hold": 5}})");
  const engine::Table renamed = afterRename(table, kId, "grip", "hold");
  CHECK(renamed.state().characters.front().sheet.build().abilities == engine::ById<double>{{"hold", 3}, {"grip", 5}});
}

}  // namespace

}  // namespace bombowa::test
