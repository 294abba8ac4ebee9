#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string>

#include "assist/symbols.h"
#include "load/load.h"
#include "model/actions.h"
#include "support/fixtures.h"
#include "support/rulesets.h"

namespace bombowa::test {
namespace {

std::string withAllQuoted(std::string text, const std::string& old, const std::string& with) {
  const std::string wanted = '"' + old + '"';
  while (text.contains(wanted)) text.replace(text.find(wanted), wanted.size(), '"' + with + '"');
  return text;
}

/// Renames `name` from its last place in the text.
std::string renamedFromLast(const std::string& text, const std::string& name) {
  using namespace ruleset::assist;
  const std::array sources{rulesetSource(text)};
  const auto symbol = symbolsIn(sources)(0, text.rfind('"' + name + '"') + 1);
  REQUIRE_MESSAGE(symbol, name);
  const auto edits = renamed(sources, *symbol, "fresh", false);
  REQUIRE_MESSAGE(edits, name, ": ", ruleset::messageOf(edits.error()).english());
  return applied(text, edits->front());
}

TEST_CASE("a name of a fight or an item is renamed in all of its places") {
  const std::string text = projectFile("tests/fixtures/fights.json");
  for (const std::string name :
       {"might", "wits", "brawl",  "duck", "cut",   "dazed", "curse",   "quick", "force", "pest",
        "weary", "keen", "silver", "rare", "penny", "town",  "pockets", "camp",  "grip",  "magic"}) {
    CHECK_MESSAGE((renamedFromLast(text, name) == withAllQuoted(text, name, "fresh")), name);
  }
}

TEST_CASE("in Ember Roads, renaming an ability reaches the column that a fight reads it from, but not its namesake") {
  const std::string path = "../shared/corpus/ember-roads-items.json";
  if (!hasProjectFile(path)) return;
  const std::string text = projectFile(path);
  const std::array sources{ruleset::assist::rulesetSource(text)};
  const auto symbol = ruleset::assist::symbolsIn(sources)(
      0, text.find(R"("brawn")", text.find(R"("abilities": [)", text.find(R"("sheet": {)"))) + 1);
  REQUIRE(symbol);
  CHECK(std::ranges::contains(symbol->uses, "sheet.lists.columns.values", &ruleset::assist::Mention::path));
  CHECK_FALSE(std::ranges::contains(symbol->uses, "combat.checks.id", &ruleset::assist::Mention::path));
  CHECK(ruleset::assist::renamed(sources, *symbol, "fresh", false).has_value());
}

TEST_CASE("renaming a damage type reaches byType") {
  const std::string text = projectFile("tests/fixtures/fights-pool.json");
  CHECK(renamedFromLast(text, "fire").contains(R"("fresh": "gash")"));
}

TEST_CASE("a fight, its creatures and its mechanics are read into the model") {
  using namespace ruleset::fight;
  const auto rules = ruleset::loadRuleset(projectFile("tests/fixtures/fights.json")).ruleset;
  REQUIRE(rules);
  const Rules& fight = *rules->combat->fight;
  CHECK(fight.budgets[0].count == 1);
  CHECK(fight.budgets[1].per == Period::Round);
  CHECK(fight.attackRoll->critical == AttackRoll::Critical::MaxDice);
  CHECK(fight.dying->highest == Dying::Result::Revive1);
  CHECK(fight.conditions[1].influence.modifiers[0].dice.sides == 4);
  CHECK(fight.conditions[1].influence.modifiers[2].dice.flat == 0);
  CHECK(fight.levels[2].onDerived);

  const Creature& moth = *rules->sheet.catalogs[2].entries[0].creature;
  CHECK(std::array{moth.health.count, moth.health.sides} == std::array{2, 6});
  CHECK(moth.health.flat == 2);
  CHECK(moth.actions[0].sequence[0].action == 1);
  CHECK(moth.actions[2].applies[0].duration == Applies::Duration::UntilSave);
  CHECK(moth.actions[3].targets == Deed::Targets::Self);

  const Mechanics& bolt = *rules->sheet.catalogs[0].entries[0].mechanics;
  CHECK(bolt.targets == Deed::Targets::Enemy);
  CHECK(bolt.plus[0].save->onSuccess == Save::OnSuccess::Half);
  CHECK(rules->sheet.catalogs[1].entries[2].itemEffects->worn->abilities[1].max == 4);
}

}  // namespace
}  // namespace bombowa::test
