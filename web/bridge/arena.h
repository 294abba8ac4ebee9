#pragma once

#include "bridge/scoreboard.h"
#include "bridge/table.h"
#include "views/arena.h"

namespace bombowa::bridge {

struct RoundOptions {
  static constexpr std::size_t kLimit = Source::kLimit;
  RoundOptions() = default;
  explicit RoundOptions(Arguments& in) : arena(in.optionalText()), others(in.text()) {}
  std::optional<std::string_view> arena;
  std::string_view others = "{}";
};

/// A game with no screen. Time passes only in `step`. Disposing it disposes its table and its board too.
class Arena {
 public:
  std::shared_ptr<game::Arena> held;

  /// Plays ticks of 1/60 s, with one Input for each player. `throw` and `action` fire on the first tick only.
  Result<void> step(const Json<"Input | Input[]">& input, double ticks = 1);
  /// Begins a round on a fresh copy of the table: this one from now on, if given. The scoreboard stays. When the arena
  /// file does not fit the table, it throws an Error with `diagnostics` and the old round goes on.
  Result<void> restart(const Table* table = nullptr, RoundOptions options = {});
  view::ArenaState state();
  std::vector<view::ArenaAction> actions();
  /// Takes the commands that were run since the last call.
  view::ArenaLog drainLog();
  /// 16 hexadecimal digits that stand for the map, the table and the scores. A replay ends on the same ones.
  std::string hash();
  /// The round's copy. The same object serves every round.
  Property<Owned<Table>> table();
  Property<Owned<Scoreboard>> board();
};

/// The round with a caller's players, mode and arena file. Without a file of its own it keeps the round's.
[[nodiscard]] Result<game::Round> roundWith(game::Round round, const RoundOptions& options);
[[nodiscard]] view::ArenaReport arenaReportOf(const engine::Table& table, std::string_view text);

}  // namespace bombowa::bridge
