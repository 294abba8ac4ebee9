#include "engine/scoreboard/console.h"
#include "scoreboard/messages.h"
#include "scoreboard/run/messages.h"
#include "scoreboard/syntax/messages.h"
#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

TEST_CASE("an old name and its modern one are the same criterion") {
  for (const auto& [old, modern] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"stat.killEntity.Zombie", "minecraft.killed:minecraft.zombie"},
           {"stat.killEntity.Goblin", "killed:goblin"},
           {"stat.entityKilledBy.PigZombie", "killed_by:zombie_pigman"},
           {"stat.killEntity.Ozelot", "killed:ocelot"},
           {"stat.playOneMinute", "minecraft.custom:play_one_minute"},
           {"stat.tradeWithVillager", "custom:minecraft.traded_with_villager"},
           {"stat.drop", "custom:drop"},
           {"stat.drop.minecraft.reeds", "dropped:sugar_cane"},
           {"stat.mineBlock.1", "mined:stone"},
           {"stat.mineBlock.minecraft.snow", "mined:snow_block"},
           {"stat.mineBlock.175", "mined:sunflower"},
           {"stat.useItem.minecraft.melon", "used:melon_slice"},
           {"stat.useItem.minecraft.boomerang", "used:boomerang"},
           {"stat.craftItem.2267", "crafted:music_disc_wait"},
           {"stat.breakItem.398", "broken:carrot_on_a_stick"},
           {"stat.pickup.minecraft.elytra", "picked_up:elytra"}}) {
    CAPTURE(std::string(old));
    CHECK(Criterion::named(old).has_value());
    CHECK(Criterion::named(old) == Criterion::named(modern));
  }
}

TEST_CASE("a subject must exist, and be of the right kind") {
  for (const std::string_view name :
       {"Dummy", "teamkill.reset", "stat.mineBlock.7", "stat.mineBlock.256", "stat.mineBlock.minecraft.bedrock",
        "stat.useItem.0", "stat.useItem.165", "stat.breakItem.260", "stat.pickup.1", "stat.killEntity.zombie",
        "stat.killEntity.Player", "mined:bow", "killed:stone", "custom:junkFished", "other.mined:stone", "stat.", ""}) {
    CHECK_MESSAGE(!Criterion::named(name), std::string(name));
  }
}

TEST_CASE("an unknown criterion gets the nearest valid one") {
  Console console;
  for (const auto& [typed, meant] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"deathcount", "deathCount"},
           {"deaths", "stat.deaths"},
           {"totalKills", "totalKillCount"},
           {"teamkill.rde", "teamkill.red"},
           {"stat.killEntity.goblin", "stat.killEntity.Goblin"},
           {"stat.mineBlok.1", "stat.mineBlock.1"},
           {"minecraft.mined:minecraft.stoen", "minecraft.mined:minecraft.stone"},
           {"minecraft.mind:minecraft.stone", "minecraft.mined:minecraft.stone"}}) {
    const Failure failure = console.failure(text::concat({"scoreboard objectives add a ", typed}));
    CHECK(failure.problem == problem::kUnknownCriterion);
    CHECK(failure.nearest == std::string(meant));
  }
}

TEST_CASE("an event raises every objective with its criterion, from when that was made") {
  Console console({"record Ann stat.jump 9", "scoreboard objectives add x stat.jump",
                   "scoreboard objectives add y custom:jump", "scoreboard players set Ann y 2147483647"});
  CHECK(console.score("Ann") == kUnset);
  CHECK(console.value("record @a minecraft.custom:minecraft.jump") == 3);
  CHECK(console.score("Ann") == 1);
  CHECK(console.score("Ann", "y") == -2147483648LL);
  CHECK(console.problem("record fake stat.jump") == problem::kNoMatch);
  CHECK(console.board().recordByName("fake", "stat.jump", 1)->problem == problem::kNotOnline);
}

TEST_CASE("the six read-only criteria refuse every write but a reset") {
  for (const std::string_view criterion : {"health", "food", "air", "armor", "xp", "level"}) {
    Console console({kAddY, text::concat({"scoreboard objectives add x ", criterion}),
                     text::concat({"record Ann ", criterion, " 6"})});
    for (const std::string_view write :
         {"scoreboard players set fake x 1", "scoreboard players add Ann x 1", "scoreboard players remove Ann x 1",
          "scoreboard players operation Ann x = Ann y", "scoreboard players operation Ann y >< Ann x",
          "execute store result score Ann x run say hi"}) {
      CHECK(console.problem(write) == problem::kReadOnly);
    }
    CHECK(!console.board().setScore("Ann", "x", 1));
    CHECK(console.score("Ann", "y") == kUnset);
    CHECK(console.value("scoreboard players operation Ann y = Ann x") == 6);
    console.run({"scoreboard players reset Ann x"});
    CHECK(console.score("Ann") == kUnset);
  }
}

TEST_CASE("a read-only score is written on joining and on a change, and is unset until then") {
  Console console({"scoreboard objectives add food food", "scoreboard objectives add level level"});
  Board& board = console.board();
  board.join("Ann", {.health = 6});
  CHECK(console.score("Ann", "food") == 20);
  console.run({"scoreboard objectives add x health", "record Ann level 3"});
  board.report("Ann", {.health = 6});
  CHECK(console.score("Ann") == kUnset);
  board.report("Ann", {.health = 4});
  CHECK(console.score("Ann") == 4);
  CHECK(console.score("Ann", "level") == 3);
}

TEST_CASE("a kill counts for both sides") {
  Console console({"team add r", "team modify r color red", "team add b", "team modify b color blue", "summon goblin",
                   "summon goblin", "team join r Ann", "team join b @e[name=!Ann]"});
  for (const std::string_view name :
       {"totalKillCount", "playerKillCount", "deathCount", "teamkill.blue", "teamkill.red", "killedByTeam.red",
        "killedByTeam.blue", "stat.mobKills", "stat.playerKills", "stat.deaths", "stat.timeSinceDeath", "killed:goblin",
        "killed_by:goblin"}) {
    console.run({text::concat({"scoreboard objectives add ", name, " ", name})});
  }
  const auto kill = [&](EntityId killer, EntityId victim) {
    console.board().recordKill(*console.world().find(killer), *console.world().find(victim));
  };
  console.run({"record Bo stat.timeSinceDeath 50"});
  kill(0, 3);
  kill(0, 1);
  kill(4, 1);
  CHECK(console.output("scoreboard players list Ann") ==
        "Scores of Ann (6): killed:goblin = 1, playerKillCount = 1, stat.mobKills = 1, stat.playerKills = 1, "
        "teamkill.blue = 2, totalKillCount = 2");
  CHECK(console.output("scoreboard players list Bo") ==
        "Scores of Bo (5): deathCount = 2, killedByTeam.red = 1, killed_by:goblin = 1, stat.deaths = 2, "
        "stat.timeSinceDeath = 0");
  CHECK(console.value("scoreboard players list") == 2);
  CHECK(console.value("team list b") == 3);
}

}  // namespace
}  // namespace bombowa::scoreboard
