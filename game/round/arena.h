#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "playfield/fighters.h"
#include "playfield/playfield.h"
#include "round/round.h"
#include "script/script.h"

namespace bombowa::game {

/// A game: the simulation's events become sheet commands, scoreboard criteria and the arena file's hooks. The board
/// lasts from round to round; each round plays on a fresh copy of the table.
class Arena {
 public:
  /// `language` is for what the board says.
  Arena(Round round, std::uint64_t seed, const Tuning& tuning = {}, Language language = Language::English);
  /// With no arena file, and the table's first characters for players.
  Arena(engine::Table table, std::uint64_t seed, const Tuning& tuning = {});

  /// The same round again. The teams stay as they are now.
  void restart();
  void restart(Round round);

  /// One tick. Its events, and those since the last, are valid until the arena is next used.
  std::span<const Event> step(std::span<const Input> inputs);
  /// Takes in what was done to the table and the board from outside. Steps and commands do it themselves.
  void settle();

  [[nodiscard]] const Round& round() const { return round_; }
  [[nodiscard]] const Simulation& simulation() const { return field_.simulation; }
  [[nodiscard]] const ArenaWorld& world() const { return field_.world; }
  [[nodiscard]] const Health& health(std::size_t player) const { return fighters_.health(player); }
  /// What is left of health; 0 for a player who is down, whatever the sheet says.
  [[nodiscard]] double lives(std::size_t player) const { return fighters_.lives(player); }
  /// The share of their speed that the wound penalty leaves them.
  [[nodiscard]] double pace(std::size_t player) const;
  /// Their place at `table`.
  [[nodiscard]] std::size_t characterOf(std::size_t player) const { return field_.characters[player]; }
  [[nodiscard]] std::int32_t points(std::size_t player = 0) const { return field_.scores.points(player); }
  [[nodiscard]] std::int32_t highscore() const { return field_.scores.highscore(); }

  [[nodiscard]] std::span<const Action> actions() const { return field_.file->actions; }
  /// Ready, and as far as a sheet can tell, affordable.
  [[nodiscard]] bool canAct(std::size_t player, std::size_t action) const { return script_.canAct(player, action); }
  /// In seconds.
  [[nodiscard]] double cooldownOf(std::size_t player, std::size_t action) const;
  /// Where goblins will appear, while one more hit, a clock or a timer is about to bring them.
  [[nodiscard]] std::vector<Vec2> omens() const { return simulation().omens(script_.summonsImpending()); }

  /// The players are on several sides.
  [[nodiscard]] bool duel() const { return script_.closed() ? endedAsDuel_ : isDuel(simulation()); }
  /// The side that stood at the end of a duel. Empty before that, and when all fell together.
  [[nodiscard]] const std::vector<std::size_t>& winners() const { return winners_; }
  /// Of the map, the table and the scores.
  [[nodiscard]] std::uint64_t hash() const;

  /// The round's copy. It is the same object in every round.
  [[nodiscard]] const std::shared_ptr<engine::Table>& table() const { return field_.table; }
  [[nodiscard]] scoreboard::Board& board() { return field_.board; }
  [[nodiscard]] const scoreboard::Board& board() const { return field_.board; }
  [[nodiscard]] CommandLog& log() { return field_.log; }

 private:
  void beginRound();
  /// Drops the events that a step has returned, and the oldest of too many that none has.
  void forgetEvents(std::size_t count);
  void followRuleset();
  /// Works through the events, and through those that their hooks bring about.
  void react();
  void reactTo(std::size_t event);
  void retune();
  void close();

  Round round_;
  Tuning base_;
  Random diceSeeds_;
  Playfield field_;
  Fighters fighters_{field_};
  Script script_{field_, fighters_};
  std::size_t eventsHandled_ = 0, eventsReturned_ = 0;
  int regularsSeen_ = 0;
  std::vector<std::size_t> winners_;
  bool endedAsDuel_ = false;
};

}  // namespace bombowa::game
