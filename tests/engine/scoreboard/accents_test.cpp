#include "engine/scoreboard/console.h"
#include "scoreboard/commands/messages.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

/// Runs `check(first, second)` with the composed and the decomposed spelling of a name, in both orders.
void withBothSpellings(const auto& check) {
  for (const auto& [whole, apart] : {std::pair{"Zo\u00EB", "Zoe\u0308"}, std::pair{"\uD55C", "\u1112\u1161\u11AB"}}) {
    check(std::string(whole), std::string(apart));
    check(std::string(apart), std::string(whole));
  }
}

TEST_CASE("a holder or an objective is the same however its accents are encoded, and keeps its first spelling") {
  withBothSpellings([](const std::string& first, const std::string& second) {
    Console console({"scoreboard objectives add " + first + " dummy"});
    CHECK(console.problem("scoreboard objectives add " + second + " dummy") == problem::kObjectiveExists);
    console.run({text::concat({"scoreboard players set ", first, " ", first, " 1"})});
    CHECK(console.value(text::concat({"scoreboard players add ", second, " ", second, " 2"})) == 3);
    CHECK(console.score(second, second) == 3);
    CHECK(console.board().scores(second) == std::vector<std::pair<std::string_view, std::int32_t>>{{first, 3}});
    CHECK(console.value("scoreboard players list") == 1);

    console.run({"scoreboard players reset " + second});
    CHECK(console.score(first, first) == kUnset);
    CHECK(console.value("scoreboard objectives remove " + second) == 0);
    CHECK(console.value("scoreboard objectives add " + second + " dummy") == 1);
  });
}

TEST_CASE("a player, a team and a tag are found however their accents are encoded") {
  withBothSpellings([](const std::string& first, const std::string& second) {
    Console console({"scoreboard teams add " + first, "scoreboard teams join " + second + " " + second,
                     "scoreboard players tag " + second + " add " + first, "record " + second + " level 2"},
                    {"Ann", first});
    CHECK(!console.board().recordByName(second, "level", 3));
    CHECK(console.names(text::concat({"@a[level=5,name=", second, ",team=", second, ",tag=", second, "]"})) == first);
    CHECK(console.value("scoreboard players tag @a remove " + second) == 1);

    console.run({"scoreboard teams option " + first + " deathMessageVisibility hideForOtherTeams", "kill " + second});
    CHECK(console.board().deathMessages(second).size() == 1);
  });
}

TEST_CASE("accents, case and look-alike digits still tell names apart") {
  Console console({kAddX});
  for (const auto* name : {"Zoe", "Zo\u00EB", "zo\u00EB", "x2", "x\u00B2", "x\uFF12"}) {
    CHECK(console.value(text::concat({"scoreboard players add ", name, " x 1"})) == 1);
  }
}

TEST_CASE("a function finds a name that was missing when it last ran") {
  Console console;
  console.define("f", "scoreboard players add a x 1");
  console.run({"function f", "function f", kAddX, "function f"});
  CHECK(console.score("a") == 1);
}

}  // namespace
}  // namespace bombowa::scoreboard
