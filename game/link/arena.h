#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "link/arena_world.h"
#include "link/health.h"
#include "link/score_keeper.h"
#include "scoreboard/board.h"
#include "simulation/simulation.h"
#include "table/table.h"

namespace bombowa::game {

/// A game: the simulation's events become sheet commands and scoreboard criteria. The board lasts from round to round;
/// each round plays on a fresh copy of the table.
class Arena {
 public:
  /// The table's characters are the players, up to kMaxPlayers. A table with none gets the classic player.
  Arena(engine::Table table, std::uint64_t seed, const Tuning& tuning = {});

  void restart();
  /// This table's first characters play from now on, as many as the arena was opened with.
  void restart(engine::Table table);

  /// One tick. The events are valid until the next step.
  std::span<const Event> step(std::span<const Input> inputs);
  /// Takes in what was done to the table and the board from outside. Steps and commands do it themselves.
  void settle();

  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] const ArenaWorld& world() const { return world_; }
  [[nodiscard]] const Health& health(std::size_t player) const { return fighters_[player].health; }
  /// What is left of health; 0 for a player who is down, whatever the sheet says.
  [[nodiscard]] double lives(std::size_t player) const;
  [[nodiscard]] std::int32_t points() const { return scores_.points(); }
  [[nodiscard]] std::int32_t highscore() const { return scores_.highscore(); }

  /// The round's copy. It is the same object in every round.
  [[nodiscard]] const std::shared_ptr<engine::Table>& table() { return table_; }
  [[nodiscard]] scoreboard::Board& board() { return board_; }

 private:
  struct Fighter {
    Health health;
    bool fallen = false;  // down, with the sheet and the board both told
  };

  void beginRound(std::int32_t highscore);
  void hit(const Event& event);
  void fall(std::size_t player);

  engine::Table original_;
  std::shared_ptr<engine::Table> table_;
  std::size_t seats_;
  Simulation simulation_;
  ArenaWorld world_{simulation_};
  scoreboard::Board board_;
  ScoreKeeper scores_{board_, world_};
  std::vector<Fighter> fighters_;
};

}  // namespace bombowa::game
