#include "engine/scoreboard/console.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

TEST_CASE("both spellings work on the same teams") {
  Console console;
  CHECK(console.value("team add red") == 1);
  CHECK(console.value("scoreboard teams add żółci The Yellows") == 2);
  CHECK(console.problem("scoreboard teams add red") == Problem::TeamExists);
  CHECK(console.problem("team add żółci") == Problem::BadName);
  CHECK(console.problem("team add blue The Blues") == Problem::BadJson);
  CHECK(console.value("team join red") == 1);
  CHECK(console.value("team join red @a") == 3);
  CHECK(console.value("scoreboard teams join żółci Bo fake @a[name=Bo]") == 2);
  CHECK(console.output("scoreboard teams list red").ends_with("(2): Ann, Cy"));
  CHECK(console.value("team empty red") == 2);
  CHECK(console.problem("scoreboard teams empty red") == Problem::TeamEmpty);
  CHECK(console.value("scoreboard teams remove żółci") == 1);
  CHECK(console.names("@a[team=]") == "Ann, Bo, Cy");
  CHECK(console.problem("team join blue") == Problem::UnknownTeam);
}

TEST_CASE("1.8 fails on an empty list and on leaving no team, and today's spelling does not") {
  Console console;
  CHECK(console.value("team list") == 0);
  CHECK(console.problem("scoreboard teams list") == Problem::NoTeams);
  console.run({"team add t"});
  CHECK(console.value("team list t") == 0);
  CHECK(console.problem("scoreboard teams list t") == Problem::TeamEmpty);
  CHECK(console.value("team leave @a") == 3);
  console.run({"team join t Bo", "team join t Ann"});
  CHECK(console.problem("scoreboard teams leave Cy Bo") == Problem::NotOnTeam);
  CHECK(console.value("scoreboard teams leave") == 1);
  CHECK(console.value("team list t") == 0);
}

TEST_CASE("with nobody online, a command has no executor") {
  Console console({"team add t"}, {});
  CHECK(console.problem("team join t") == Problem::NoExecutor);
  CHECK(console.problem("kill") == Problem::NoExecutor);
  CHECK(console.problem("testfor @s") == Problem::NoMatch);
  CHECK(console.output("say hello") == "[Server] hello");
}

TEST_CASE("every team option is kept, and only today's spelling minds an unchanged value") {
  Console console({"team add t", "team join t"});
  for (const std::string_view setting :
       {"color red", "friendlyFire false", "seeFriendlyInvisibles false", "nametagVisibility hideForOwnTeam",
        "deathMessageVisibility never", "collisionRule pushOtherTeams"}) {
    CHECK(console.value(text::concat({"team modify t ", setting})) == 0);
    CHECK(console.problem(text::concat({"team modify t ", setting})) == Problem::OptionUnchanged);
    CHECK(console.value(text::concat({"scoreboard teams option t ", setting})) == 0);
  }
  const TeamOptions& options = *console.board().teamOf(*console.world().find(0));
  CHECK(kColorNames.at(*options.color) == "red");
  CHECK(!options.friendlyFire);
  CHECK(!options.seeFriendlyInvisibles);
  CHECK(options.nametagVisibility == Visibility::HideForOwnTeam);
  CHECK(options.deathMessageVisibility == Visibility::Never);
  CHECK(options.collisionRule == Collision::PushOtherTeams);

  console.run({"scoreboard teams option t FRIENDLYFIRE TRUE", "team modify t color RESET"});
  CHECK(options.friendlyFire);
  CHECK(!options.color);
  CHECK(console.problem(R"(team modify t displayName "t")") == Problem::OptionUnchanged);
  CHECK(console.value(R"(team modify t displayName "Tea")") == 0);
  CHECK(console.value(R"(team modify t prefix "")") == 1);
}

TEST_CASE("a wrong option or value names the valid ones") {
  Console console({"team add t"});
  CHECK(console.problem("team modify t color bold") == Problem::UnknownWord);
  CHECK(console.problem("team modify t friendlyFire FALSE") == Problem::UnknownWord);
  CHECK(console.failure("team modify t friendlyfire false").nearest == "friendlyFire");
  CHECK(console.problem(R"(scoreboard teams option t prefix "a")") == Problem::UnknownWord);
  CHECK(console.output("scoreboard teams option t nametagVisibility").contains("never|hideForOtherTeams"));
}

TEST_CASE("tags belong to real entities, at most 1024 each") {
  Console console({"summon goblin"});
  CHECK(console.value("tag Ann add a") == 1);
  CHECK(console.value("tag @e add a") == 3);
  CHECK(console.problem("tag @e add a") == Problem::AlreadyTagged);
  CHECK(console.problem("tag fake add a") == Problem::NoMatch);
  CHECK(console.problem("tag Bo add ż") == Problem::BadName);
  CHECK(console.value("scoreboard players tag Bo add ż") == 1);
  CHECK(console.value("tag @e list") == 2);
  CHECK(console.value("scoreboard players tag @a remove a") == 3);
  CHECK(console.problem("tag @a remove a") == Problem::NotTagged);
  CHECK(console.value("scoreboard players tag Cy list") == 0);
  for (int tag = 0; tag < 1024; ++tag) console.board().run("tag Cy add " + std::to_string(tag));
  CHECK(console.problem("tag Cy add more") == Problem::TooManyTags);
  CHECK(console.value("tag Cy list") == 1024);
}

}  // namespace
}  // namespace bombowa::scoreboard
