#include "game/play/match.h"

using namespace bombowa;
using namespace bombowa::game;
using namespace bombowa::test;

namespace {

/// Ada stands to the left of Bo.
struct Pair : Match {
  explicit Pair(std::optional<Mode> mode = {}, std::string_view members = "")
      : Match(members, std::string(classicRuleset()), {"Ada", "Bo"}, mode) {}

  /// Throws once at Bo, and waits until he can be hit again.
  void throwAtBo() {
    play(arena, 1, throwing(Direction::Right));
    play(arena, 120);
  }
  double gapAfterWalkingIntoBo() {
    play(arena, 15, {.move = {1, 0}});
    return player(1).place.now.x - player(0).place.now.x;
  }
};

}  // namespace

TEST_CASE("without teams, and in co-op, a boomerang passes through the other player") {
  for (const auto mode : {std::optional<Mode>{}, {Mode::Coop}}) {
    Pair pair{mode};
    pair.throwAtBo();
    CHECK(pair.arena.lives(1) == 3);
    CHECK_FALSE(pair.arena.duel());
  }
}

TEST_CASE("friendlyFire lets team-mates hurt each other, and the round goes on while one stands") {
  Pair pair{Mode::Coop};
  pair.run("team modify heroes friendlyFire true");
  for (int hit = 0; hit < 3; ++hit) pair.throwAtBo();
  CHECK(pair.player(1).down);
  CHECK_FALSE(pair.arena.simulation().over());
}

TEST_CASE("a duel is made by team commands, counts the kill for both sides, and ends with a winner") {
  Pair pair{Mode::Duel, R"("on": {"kill": ["tag @s add victor"]})"};
  CHECK(pair.log() ==
        "teams: team add gold\nteams: team modify gold color gold\nteams: team join gold @s\n"
        "teams: team add light_purple\nteams: team modify light_purple color light_purple\nteams: team join "
        "light_purple @s\n");
  for (const std::string_view criterion :
       {"playerKillCount", "teamkill.light_purple", "killedByTeam.gold", "deathCount"}) {
    pair.run(text::concat({"scoreboard objectives add ", criterion, " ", criterion}));
  }
  for (const int lives : {2, 1, 0}) {
    CHECK(pair.arena.winners().empty());
    pair.throwAtBo();
    CHECK(pair.arena.lives(1) == lives);
  }
  CHECK(pair.arena.simulation().over());
  CHECK(pair.arena.winners() == std::vector<std::size_t>{0});
  CHECK(pair.score("playerKillCount") == 1);
  CHECK(pair.score("teamkill.light_purple") == 1);
  CHECK(pair.score("killedByTeam.gold", "Bo") == 1);
  CHECK(pair.score("deathCount", "Bo") == 1);
  CHECK(pair.run("testfor @a[name=Ada,tag=victor]") == 1);

  pair.arena.restart();
  CHECK(pair.arena.duel());
  CHECK_FALSE(pair.arena.simulation().over());
}

TEST_CASE("a duel in which both fall at once has no winner") {
  Pair pair{Mode::Duel, R"("player": {"lives": 1})"};
  pair.arena.step(std::array{throwing(Direction::Right), throwing(Direction::Left)});
  play(pair.arena, 30);
  CHECK(pair.arena.simulation().over());
  CHECK(pair.arena.duel());
  CHECK(pair.arena.winners().empty());
}

TEST_CASE("a hook runs as the player whom it concerns, in both languages") {
  Match match{R"("on": {"hit": ["tag @s add bitten", "[sheet: op=spend pool=nerve amount=1]"]})",
              sturdyRuleset(),
              {"Ada", "Bo"}};
  match.touch(1);
  CHECK(match.run("testfor @a[tag=bitten]") == 1);
  CHECK(match.run("testfor @a[tag=bitten,name=Bo]") == 1);
  CHECK(match.sheet(0).pools()[0].value == 2);
  CHECK(match.sheet(1).pools()[0].value == 1);
}

TEST_CASE("players on teams push each other as collisionRule says, and those without pass through") {
  CHECK(Pair{}.gapAfterWalkingIntoBo() == 0);
  for (const auto& [rule, gap] : {std::pair{"always", 40}, {"pushOwnTeam", 40}, {"pushOtherTeams", 0}, {"never", 0}}) {
    Pair pair{Mode::Coop};
    pair.arena.board().run(text::concat({"team modify heroes collisionRule ", rule}));
    CHECK(pair.gapAfterWalkingIntoBo() == doctest::Approx(gap));
  }
}

TEST_CASE("goblins whose team never collides walk as one") {
  for (const bool collides : {true, false}) {
    Match match{R"("enemies": {"speed": 2})"};
    for (const auto* command :
         {"summon goblin 2 0 2", "summon goblin 2 0 2", "team add mob", "team join mob @e[type=goblin]"}) {
      match.run(command);
    }
    if (!collides) match.run("team modify mob collisionRule never");
    play(match.arena, 30);
    const auto goblins = match.arena.simulation().goblins();
    CHECK((goblins[0].place.now != goblins[1].place.now) == collides);
  }
}

TEST_CASE("namesakes are numbered, and so can duel") {
  Match match{"", sturdyRuleset(), {"Ada", "Ada"}, Mode::Duel};
  CHECK(match.arena.world().names() == std::vector<std::string>{"Ada", "Ada2"});
  CHECK(match.arena.duel());
}

TEST_CASE("goblins appear where the omens said") {
  Simulation simulation{7};
  int appeared = 0;
  for (int tick = 0; tick < 3600; ++tick) {
    const std::vector<Vec2> omens = simulation.omens();
    for (const Event& event : simulation.step(std::array{hunting(simulation)})) {
      if (event.what != Happening::GoblinAppeared) continue;
      ++appeared;
      CHECK(std::ranges::contains(omens, event.where));
    }
  }
  CHECK(appeared > 10);
}

TEST_CASE("a clock's wave is foretold one tick before it is full, and comes where the omens said") {
  Match match(R"json("on": {"start": ["[clock: name=Alarm size=4]"],
    "clockFilled": {"Alarm": ["summon goblin", "/summon goblin", "summon goblin 1 0 1",
                              {"when": {"value": {"liveTrack": "stress"}, "atLeast": 1}, "run": ["summon goblin"]}]}})json");
  match.apply("[clock: name=Alarm tick=2]");
  CHECK(match.arena.summonsImpending() == 0);
  match.apply("[clock: name=Alarm tick=1]");
  REQUIRE(match.arena.summonsImpending() == 2);
  const std::vector<Vec2> omens = match.arena.simulation().omens(2);

  match.apply("[clock: name=Alarm tick=1]");
  REQUIRE(match.goblins() == 3);
  for (const Goblin& goblin : match.arena.simulation().goblins().first(2)) {
    CHECK(std::ranges::contains(omens, goblin.place.now));
  }
  CHECK(match.arena.summonsImpending() == 0);
}

TEST_CASE("a timer's wave is foretold for a second") {
  Match match(R"("on": {"every": [{"seconds": 3, "run": ["summon goblin"]}]})");
  play(match.arena, 119);
  CHECK(match.arena.summonsImpending() == 0);
  play(match.arena, 1);
  CHECK(match.arena.summonsImpending() == 1);
  play(match.arena, 60);
  CHECK(match.goblins() == 1);
  CHECK(match.arena.summonsImpending() == 0);
}
