#include "engine/scoreboard/console.h"
#include "scoreboard/commands/messages.h"

namespace bombowa::scoreboard {
namespace {

/// What a game has and the world in memory does not: players apart, a dead one, and refusals.
class Field final : public World {
 public:
  void listPlayers(std::vector<Entity>& out) const override { out.insert(out.end(), players_.begin(), players_.end()); }
  void listCreatures(std::vector<Entity>& /*out*/) const override {}
  [[nodiscard]] std::optional<Entity> find(EntityId id) const override { return players_.at(id); }
  std::expected<Entity, SummonRefusal> summon(std::string_view /*type*/, Position /*at*/, bool /*placed*/) override {
    return std::unexpected(SummonRefusal::NoSuchCreature);
  }
  bool kill(EntityId id) override { return std::exchange(players_.at(id).alive, false); }

 private:
  std::vector<Entity> players_{{.id = 0, .type = kPlayerType, .name = "Ann", .position = {.x = 5}},
                               {.id = 1, .type = kPlayerType, .name = "Near", .position = {.x = 11, .z = 8}},
                               {.id = 2, .type = kPlayerType, .name = "Far", .position = {.x = 15.5}}};
};

TEST_CASE("a dead player is still in @a but not in @e, and cannot die again") {
  Field field;
  Board board(field);
  board.run("scoreboard objectives add d deathCount");
  CHECK(board.run("kill Far").ok);
  CHECK(board.run("testfor @a").value == 3);
  CHECK(board.run("testfor @e").value == 2);
  CHECK(board.run("kill Far").failure->problem == problem::kCannotKill);
  CHECK(board.score("Far", "d") == 1);
}

TEST_CASE("commands run where the first player stands, and below_name reaches 10 blocks from there") {
  Field field;
  Board board(field);
  CHECK(board.run("testfor @a[r=10]").value == 2);
  board.run(kAddX);
  board.run("scoreboard objectives setdisplay below_name x");
  const std::vector<NameTag> tags = board.nameTags();
  REQUIRE(tags.size() == 2);
  CHECK(tags[0].below.has_value());
  CHECK(!tags[1].below.has_value());
}

TEST_CASE("a world's refusal to summon is the command's failure") {
  Field field;
  CHECK(Board(field).run("summon goblin").failure->problem == problem::kCannotSummon);

  Console console({}, {"Ann"}, {.commandLimit = 2 * kMaxCreatures});
  console.define("horde", "summon goblin\nfunction horde");
  console.run({"function horde"});
  CHECK(console.problem("summon goblin") == problem::kTooManyCreatures);
  CHECK(console.output("summon goblin").contains("10000"));
}

}  // namespace
}  // namespace bombowa::scoreboard
