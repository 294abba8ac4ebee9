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

/// The state that a round's rules share: the table, the arena file, the simulation and the scoreboard.
struct Playfield {
  Playfield(const engine::Table& first, std::uint64_t seed, const Tuning& base);

  /// The player's sheet, or null if a caller has removed that character from the table during the round.
  [[nodiscard]] const engine::Sheet* sheetOf(std::size_t player) const;
  /// Whether the arena file was loaded for the table's ruleset. After a ruleset change, false until Arena::settle().
  [[nodiscard]] bool fileFits() const { return file->rules == table->state().rules; }
  /// The dial's current value for this player, clamped to its bounds.
  [[nodiscard]] double read(const Dial& dial, std::size_t player) const;
  [[nodiscard]] double read(const MaybeDial& dial, std::size_t player, double otherwise) const {
    return dial ? read(*dial, player) : otherwise;
  }

  /// Runs a tag or a scoreboard command as that player, without logging it.
  [[nodiscard]] CommandAnswer run(std::string_view command, std::size_t player, std::uint64_t* stepsLeft = nullptr);
  void record(Occasion occasion, std::size_t player, std::string_view command, CommandAnswer answer);

  /// Adds an event at that player's position.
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
  Language language = Language::English;  ///< The language of the scoreboard's output.
  std::uint32_t ticks = 0;                ///< Played in this round.
  bool boardChanged = true;               ///< A command has run since the teams were last read.

  std::vector<Event> events;
  std::vector<int> depths;  ///< For each event, how many hooks in a row led to it.
  int depth = 0;            ///< How many hooks in a row led to what is running now.
};

}  // namespace bombowa::game
