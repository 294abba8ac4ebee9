#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "link/arena_world.h"
#include "scoreboard/board.h"

namespace bombowa::game {

/// Tells the scoreboard what happens in the arena. It keeps no score itself: POINTS and HIGHSCORE are objectives.
class ScoreKeeper {
 public:
  ScoreKeeper(scoreboard::Board& board, const ArenaWorld& world) : board_(&board), world_(&world) {}

  /// Brings back either objective if it was removed, and sets the points to 0. `highscore` is the first player's so
  /// far, which stays theirs under a new name.
  void beginRound(std::int32_t highscore);
  void join(std::size_t player, double lives);

  /// One tick of a player who is up and has moved this far, in map units.
  void countTick(std::size_t player, double distance);
  void count(const Event& event);
  void countDamageTaken(std::size_t player, double lives);
  void reportLives(std::size_t player, double lives);
  /// Raises the highscore of each player whose points have changed. A highscore that was lowered by hand stays until
  /// then.
  void followPoints();

  /// The first player's. An objective that is gone or unset reads 0.
  [[nodiscard]] std::int32_t points() const;
  [[nodiscard]] std::int32_t highscore() const;

 private:
  /// What is too small to record yet, and the points last seen.
  struct Tally {
    double centimetres = 0;
    int ticks = 0;
    std::optional<std::int32_t> points;
  };

  struct Criteria {
    Criteria();
    scoreboard::Criterion dummy, goblinKills, killEnemy, boomerangUses, damageDealt, damageTaken, walked, played,
        sinceDeath;
  };

  [[nodiscard]] std::string_view name(std::size_t player) const { return world_->names()[player]; }

  scoreboard::Board* board_;
  const ArenaWorld* world_;
  Criteria criteria_;
  std::vector<Tally> tallies_;
};

}  // namespace bombowa::game
