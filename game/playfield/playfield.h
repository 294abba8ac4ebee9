#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "playfield/command_log.h"
#include "scoreboard/board.h"
#include "scores/arena_world.h"
#include "scores/score_keeper.h"
#include "simulation/simulation.h"
#include "table/table.h"

namespace bombowa::game {

/// All that the rules of a round work on.
struct Playfield {
  Playfield(const engine::Table& first, std::uint64_t seed, const Tuning& base);

  /// Null once that character has been taken off the table, which is open to its owner during a round.
  [[nodiscard]] const engine::Sheet* sheetOf(std::size_t player) const;
  /// False from when the table's owner gives it another ruleset until the arena has settled.
  [[nodiscard]] bool fileFits() const { return file->rules == table->state().rules; }
  /// Held to the dial's bounds.
  [[nodiscard]] double read(const Dial& dial, std::size_t player) const;
  [[nodiscard]] double read(const MaybeDial& dial, std::size_t player, double otherwise) const {
    return dial ? read(*dial, player) : otherwise;
  }

  /// A tag or a scoreboard command, as that player. It is not logged.
  [[nodiscard]] CommandAnswer run(std::string_view command, std::size_t player);
  void record(Occasion occasion, std::size_t player, std::string_view command, CommandAnswer answer);

  /// An event where that player stands.
  Event& announce(Happening what, std::size_t player);
  void announce(std::span<const Event> happened);

  std::shared_ptr<engine::Table> table;  ///< The round's copy; the same object in every round.
  std::shared_ptr<const ArenaFile> file;
  std::vector<std::size_t> characters;  ///< Each player's place at the table.
  Simulation simulation;
  ArenaWorld world{simulation};
  scoreboard::Board board;
  ScoreKeeper scores{board, world};
  CommandLog log;
  Language language = Language::English;  ///< For what the board says.
  std::uint32_t ticks = 0;                ///< Played in this round.
  bool boardChanged = true;               ///< A command has run since the teams were last read.

  std::vector<Event> events;
  std::vector<int> depths;  ///< For each event, how many hooks in a row led to it.
  int depth = 0;            ///< Of whatever happens now.
};

}  // namespace bombowa::game
