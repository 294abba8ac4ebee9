#pragma once

#include <cstdint>
#include <variant>

#include "round/arena.h"
#include "views/report.h"
#include "views/scoreboard.h"
#include "views/table.h"

namespace bombowa::view {

struct ArenaReport {
  /// No diagnostic is an error.
  bool valid = false;
  /// The first 1000, in text order.
  std::vector<Diagnostic> diagnostics;
};

/// A square hitbox, by its centre.
struct Hitbox {
  double x = 0, y = 0, size = 0;
};

/// The pool or track that a player's lives are.
struct ArenaHealth {
  /// The first of these that the character could use when the round began.
  game::HealthSource source{};
  /// Present when the ruleset has a `combat.health` that could not be used.
  Omitted<game::Unusable> combatHealth;
  engine::HealthKind kind{};
  std::string id, label;
  /// The most that `lives` can be.
  double max = 0;
  /// Temporary points, which `lives` leaves out.
  int temp = 0;
  /// A wound track's. `mark` is the kind's label, empty when clear; `level` is empty on numbered boxes.
  std::vector<engine::WoundBox> boxes;
};

struct Vitality {
  /// What is left of health; 0 when down.
  double lives = 0;
  ArenaHealth health;
};

struct ArenaPlayer {
  struct Boomerang {
    Spread<Hitbox> hitbox;
    bool returning = false;
  };
  Spread<Hitbox> hitbox;
  Spread<Vitality> vitality;
  bool invulnerable = false;
  /// `null` while in hand.
  std::optional<Boomerang> boomerang;
};

struct ArenaEnemy {
  Spread<Hitbox> hitbox;
  /// Never reused, not even in a later round.
  double id = 0;
  double lives = 0;
  bool invulnerable = false;
};

struct ArenaState {
  struct Duel {
    std::vector<std::string> winners;
  };
  struct Map {
    double width = 0, height = 0;
  };
  /// Every player is down, or a duel is decided.
  bool over = false;
  /// Present when the players are on several sides. `winners` is empty until the end, and after a draw.
  Omitted<Duel> duel;
  /// The first player's scores in the objectives of these names.
  std::int32_t points = 0, highscore = 0;
  Map map;
  std::vector<ArenaPlayer> players;
  std::vector<ArenaEnemy> enemies;
};

struct ArenaAction {
  struct Player {
    bool usable = false;
    double readyIn = 0;
  };
  /// The first player's, as `KeyboardEvent.code` names it.
  std::string key;
  /// Empty when the file gives none.
  std::string label;
  std::optional<game::MoveEffect> effect;
  /// In seconds, as `readyIn` is.
  double cooldown = 0;
  /// `usable`: ready, and as far as the sheet can tell, affordable.
  std::vector<Player> players;
};

/// A command that an event became, or the reason why a hook was cut short.
struct ArenaLogEntry {
  struct Reply {
    static constexpr std::string_view kind = "reply";
    AppliedReply reply;
  };
  struct Command {
    static constexpr std::string_view kind = "command";
    CommandResult result;
  };
  struct Error {
    static constexpr std::string_view kind = "error";
    Spread<Cause> cause;
  };
  /// Counted from the start of its round.
  std::uint32_t tick = 0;
  /// A hook's name, `"action"` or `"teams"`. A blow is a `"hit"`.
  std::string_view cause;
  std::string player, input;
  Spread<std::variant<Reply, Command, Error>> answer;
};

struct ArenaLog {
  /// At most the latest 200, oldest first.
  std::vector<ArenaLogEntry> entries;
  /// How many earlier ones there was no room for.
  std::size_t dropped = 0;
};

[[nodiscard]] Vitality vitalityOf(const game::Arena& arena, std::size_t player);
[[nodiscard]] ArenaState arenaStateOf(const game::Arena& arena);
[[nodiscard]] std::vector<ArenaAction> arenaActionsOf(const game::Arena& arena);
[[nodiscard]] ArenaLog arenaLogOf(const game::CommandLog::Drained& log);

}  // namespace bombowa::view
