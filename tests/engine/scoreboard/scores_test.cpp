#include "engine/scoreboard/console.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/messages.h"
#include "scoreboard/syntax/messages.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

TEST_CASE("adding and removing an objective gives the count afterwards") {
  Console console;
  CHECK(console.value("scoreboard objectives list") == 0);
  CHECK(console.value(kAddX) == 1);
  CHECK(console.value("/scoreboard objectives add śmierci deathCount") == 2);
  CHECK(console.problem(kAddX) == problem::kObjectiveExists);
  CHECK(console.value("scoreboard objectives add X dummy") == 3);
  CHECK(console.output("scoreboard objectives list").contains("X, x, śmierci"));
  CHECK(console.value("scoreboard objectives remove x") == 2);
  CHECK(console.failure("scoreboard objectives remove smierci").nearest == "śmierci");
}

TEST_CASE("removing an objective deletes its scores and empties its slots, but untracks nobody") {
  Console console({kAddX, "scoreboard players set a x 1", "scoreboard objectives setdisplay sidebar x",
                   "scoreboard objectives remove x", kAddX});
  CHECK(console.score("a") == kUnset);
  CHECK(!console.board().sidebar());
  CHECK(console.value("scoreboard players list") == 1);
  CHECK(console.value("scoreboard players reset a x") == 1);
  CHECK(console.value("scoreboard players list") == 0);
}

TEST_CASE("setting a display slot fails when it changes nothing") {
  Console console({kAddX});
  CHECK(console.problem("scoreboard objectives setdisplay list") == problem::kSlotEmpty);
  CHECK(console.value("scoreboard objectives setdisplay belowName x") == 0);
  CHECK(console.problem("scoreboard objectives setdisplay below_name x") == problem::kSlotUnchanged);
  CHECK(console.value("scoreboard objectives setdisplay BELOWNAME") == 0);
  CHECK(console.problem("scoreboard objectives setdisplay sidebar.team.pink x") == problem::kUnknownWord);
  for (int twice = 0; twice < 2; ++twice) {
    console.run(
        {"scoreboard objectives modify x rendertype hearts", R"(scoreboard objectives modify x displayname "a")"});
  }
}

TEST_CASE("set, add and remove wrap, and give the sum of the new scores") {
  Console console({kAddX});
  CHECK(console.value("scoreboard players set @a x 5") == 15);
  CHECK(console.value("scoreboard players add @a x 2") == 21);
  CHECK(console.value("scoreboard players remove new x +3") == -3);
  CHECK(console.value("scoreboard players set a x 2147483647") == 2147483647);
  CHECK(console.value("scoreboard players add a x 1") == -2147483648LL);
  CHECK(console.value("scoreboard players remove a x 1") == 2147483647);
  CHECK(console.value("scoreboard players set @a x 1073741824") == -1073741824);
  CHECK(console.problem("scoreboard players add a x -1") == problem::kIntegerTooSmall);
  CHECK(console.problem("scoreboard players set a x 2147483648") == problem::kBadInteger);
}

TEST_CASE("unset is not 0, and any run of characters is a holder") {
  Console console({kAddX});
  for (const std::string_view holder : {"#t", "$a.b", "%x%0", "-1", "2", "\"a\"", "Żółć", "a@b", "**"}) {
    CHECK(console.problem(text::concat({"scoreboard players get ", holder, " x"})) == problem::kNoScore);
    console.run({text::concat({"scoreboard players add ", holder, " x 0"})});
    CHECK(console.score(holder) == 0);
    console.run({text::concat({"scoreboard players reset ", holder})});
    CHECK(console.score(holder) == kUnset);
  }
  CHECK(console.value("scoreboard players list") == 0);
}

TEST_CASE("* is every tracked holder, whatever objectives they have") {
  Console console({kAddX, kAddY, "team add t", "team join t member", "tag Bo add k"});
  CHECK(console.problem("scoreboard players add * x 1") == problem::kNobodyTracked);
  console.run({"scoreboard players set a y 1", "scoreboard players set b x 4"});
  CHECK(console.value("scoreboard players add * x 1") == 6);
  CHECK(console.value("scoreboard players list *") == 3);
  CHECK(console.value("scoreboard players list nobody") == 0);
  CHECK(console.problem("scoreboard players get * x") == problem::kWildcardNotAllowed);
  CHECK(console.value("scoreboard players reset * x") == 2);
  CHECK(console.output("scoreboard players list") == "Tracked holders (1): a");
}

TEST_CASE("a reset leaves teams and tags alone") {
  Console console({kAddX, "team add t", "team join t Bo", "tag Bo add k", "scoreboard players set Bo x 1",
                   "scoreboard players reset Bo"});
  CHECK(console.names("@a[team=t,tag=k]") == "Bo");
}

TEST_CASE("players test counts the scores in range") {
  Console console({kAddX, "scoreboard players set Ann x 1", "scoreboard players set Bo x 5"});
  CHECK(console.value("scoreboard players test @a x * *") == 2);
  CHECK(console.value("scoreboard players test * x 5") == 1);
  CHECK(console.value("scoreboard players test Ann x 1 1") == 1);
  CHECK(console.problem("scoreboard players test Cy x *") == problem::kOutOfRange);
  CHECK(console.problem("scoreboard players test Bo x * 4") == problem::kOutOfRange);
  CHECK(console.problem("scoreboard players test Bo x 6 4") == problem::kBackwardsRange);
}

TEST_CASE("the nine operations, with floored division") {
  struct Row {
    std::int64_t target;
    std::string_view operation;
    std::int64_t source, result;
  };
  constexpr std::int64_t kLowest = -2147483648LL;
  Console console({kAddX});
  for (const Row& row : std::initializer_list<Row>{{7, "=", 2, 2},
                                                   {7, "+=", 2, 9},
                                                   {7, "-=", 9, -2},
                                                   {7, "*=", -2, -14},
                                                   {65536, "*=", 65536, 0},
                                                   {7, "<", 2, 2},
                                                   {7, ">", 2, 7},
                                                   {7, "><", 2, 2},
                                                   {7, "/=", 2, 3},
                                                   {7, "%=", 2, 1},
                                                   {-7, "/=", 2, -4},
                                                   {-7, "%=", 2, 1},
                                                   {7, "/=", -2, -4},
                                                   {7, "%=", -2, -1},
                                                   {-7, "/=", -2, 3},
                                                   {-7, "%=", -2, -1},
                                                   {kLowest, "/=", -1, kLowest},
                                                   {kLowest, "%=", -1, 0},
                                                   {0, "-=", kLowest, kLowest}}) {
    console.run({"scoreboard players set t x " + std::to_string(row.target),
                 "scoreboard players set s x " + std::to_string(row.source)});
    CHECK(console.value(text::concat({"scoreboard players operation t x ", row.operation, " s x"})) == row.result);
    CHECK(console.score("t") == row.result);
    CHECK(console.score("s") == (row.operation == "><" ? row.target : row.source));
  }
}

TEST_CASE("an operation takes every pair, and creates both sides as 0") {
  Console console({kAddX, kAddY, "scoreboard players set Ann x 3", "scoreboard players set Bo x 4"});
  CHECK(console.value("scoreboard players operation total x += @a x") == 7);
  CHECK(console.score("Cy") == 0);
  CHECK(console.value("scoreboard players operation Ann x += Ann x") == 6);
  CHECK(console.value("scoreboard players operation @a y += @a x") == 30);
  CHECK(console.value("scoreboard players operation new y -= new x") == 0);
  CHECK(console.value("scoreboard players operation @a x >< @a x") == 10);
}

TEST_CASE("a zero divisor stops at that pair, and what came before stays") {
  Console console({kAddX, "scoreboard players set t x 20", "scoreboard players set Ann x 2"});
  CHECK(console.problem("scoreboard players operation t x /= @a x") == problem::kDivisionByZero);
  CHECK(console.score("t") == 10);
  CHECK(console.score("Bo") == 0);
  CHECK(console.score("Cy") == kUnset);
  CHECK(console.problem("scoreboard players operation t x %= Bo x") == problem::kDivisionByZero);
}

TEST_CASE("holders and objectives are checked from left to right, before anything changes") {
  Console console({kAddX});
  CHECK(console.problem("scoreboard players set @a[tag=no] nope 1") == problem::kNoMatch);
  const Failure failure = console.failure("scoreboard players operation a x = b nope");
  CHECK(failure.problem == problem::kUnknownObjective);
  CHECK(failure.at == 37);
  CHECK(console.value("scoreboard players list") == 0);
}

TEST_CASE("a trigger works once each time that it is enabled") {
  Console console({kAddX, "scoreboard objectives add t trigger", "summon goblin"});
  CHECK(console.problem("trigger t") == problem::kNotEnabled);
  CHECK(console.score("Ann", "t") == kUnset);
  CHECK(console.value("scoreboard players enable Ann t") == 1);
  CHECK(console.problem("scoreboard players enable Ann t") == problem::kAlreadyEnabled);
  CHECK(console.value("scoreboard players enable @e t") == 3);
  console.run({"scoreboard players set Ann t 4"});
  CHECK(console.value("trigger t") == 5);
  CHECK(console.problem("trigger t") == problem::kNotEnabled);
  CHECK(console.value("execute as Bo run trigger t add -2") == -2);
  console.run({"scoreboard players enable Ann t"});
  CHECK(console.value("trigger t set 9") == 9);
  console.run({"scoreboard players reset Cy t", "scoreboard players set Cy t 0"});
  CHECK(console.problem("execute as Cy run trigger t") == problem::kNotEnabled);
  CHECK(console.problem("execute as @e[type=goblin] run trigger t") == problem::kNotPlayer);
  CHECK(console.problem("trigger x") == problem::kNotTrigger);
  CHECK(console.problem("scoreboard players enable Ann x") == problem::kNotTrigger);
}

TEST_CASE("the game reads and writes scores with no command, and the revision follows real changes") {
  Console console;
  Board& board = console.board();
  CHECK(!board.setScore("a", "x", 1));
  CHECK(board.addObjective("x", *Criterion::named("dummy")));
  CHECK(!board.addObjective("x", *Criterion::named("dummy")));
  const std::uint32_t before = board.revision();
  CHECK(board.setScore("a", "x", 0));
  CHECK(board.setScore("a", "x", 0));
  board.record("Ann", *Criterion::named("stat.jump"));
  CHECK(board.revision() == before + 1);

  board.afterEachRun([&] { board.setScore("copy", "x", board.score("a", "x").value_or(0)); });
  console.run({"scoreboard players set a x 8"});
  CHECK(console.score("copy") == 8);
}

}  // namespace
}  // namespace bombowa::scoreboard
