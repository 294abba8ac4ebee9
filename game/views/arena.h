#pragma once

#include <cstdint>
#include <variant>

#include "round/arena.h"
#include "views/report.h"
#include "views/scoreboard.h"
#include "views/table.h"

namespace bombowa::view {

struct ArenaReport {
  /// `true` when no diagnostic is an error.
  bool valid = false;
  /// The first 1000 errors and warnings, in text order.
  std::vector<Diagnostic> diagnostics;
};

/// A square hitbox in map units. `x` and `y` are its centre.
struct Hitbox {
  double x = 0, y = 0, size = 0;
};

/// The pool or track on the sheet that serves as a player's health.
struct ArenaHealth {
  /// Where the health comes from: the first source that the character could use when the round began.
  game::HealthSource source{};
  /// Why the ruleset's `combat.health` could not be used. Absent otherwise.
  Omitted<game::Unusable> combatHealth;
  engine::HealthKind kind{};
  std::string id, label;
  /// The most that `lives` can be.
  double max = 0;
  /// Temporary points, which `lives` leaves out.
  int temp = 0;
  /// The boxes, if health is a wound track. `mark` is the wound kind's label, and is empty for a clear box. `level` is
  /// empty on numbered boxes.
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
  /// The boomerang in flight, or `null` while the player holds it.
  std::optional<Boomerang> boomerang;
};

struct ArenaEnemy {
  Spread<Hitbox> hitbox;
  /// The enemy's id. It is never reused, not even in a later round.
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
  /// `true` when every player is down, or a duel is decided.
  bool over = false;
  /// Present when the players are on several sides. `winners` is empty until the end, and after a draw.
  Omitted<Duel> duel;
  /// `points` and `highscore` are the first player's scores in the objectives with those names.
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
  /// The first player's key for this action, as a `KeyboardEvent.code`.
  std::string key;
  /// The action's name. Empty when the arena file gives none.
  std::string label;
  std::optional<game::MoveEffect> effect;
  /// The seconds to wait between two uses.
  double cooldown = 0;
  /// One entry for each player. `usable` is `true` when the cooldown is over and, as far as the sheet can tell, the
  /// player can pay. `readyIn` is the seconds of cooldown left.
  std::vector<Player> players;
};

/// A command that the arena ran, with its result, or the reason why a hook was stopped.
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
  /// The tick in which the command ran, counted from the start of the round.
  std::uint32_t tick = 0;
  /// Why the command ran: a hook's name, `"action"` or `"teams"`. Damage to a player is logged as `"hit"`.
  std::string_view cause;
  std::string player, input;
  Spread<std::variant<Reply, Command, Error>> answer;
};

struct ArenaLog {
  /// The latest entries, at most 200, oldest first.
  std::vector<ArenaLogEntry> entries;
  /// How many earlier entries were dropped because the log was full.
  std::size_t dropped = 0;
};

[[nodiscard]] Vitality vitalityOf(const game::Arena& arena, std::size_t player);
[[nodiscard]] ArenaState arenaStateOf(const game::Arena& arena);
[[nodiscard]] std::vector<ArenaAction> arenaActionsOf(const game::Arena& arena);
[[nodiscard]] ArenaLog arenaLogOf(const game::CommandLog::Drained& log);

}  // namespace bombowa::view
