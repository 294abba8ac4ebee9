#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/values.h"
#include "scoreboard/commands/summons.h"

namespace bombowa::ruleset {
struct Ruleset;
}

// An arena file once it is checked. Lengths are in blocks and times in seconds, as the author wrote them.
namespace bombowa::game {

inline constexpr int kArenaFileVersion = 1;

/// Where a number comes from, and the bounds that it is held to.
struct Dial {
  ruleset::ValueRef ref;
  bool onParty = false;
  std::string objective;  ///< Not empty: a score, in place of `ref`.
  double times = 1, plus = 0;
  double min = 0, max = 0;
};
using MaybeDial = std::optional<Dial>;

struct HealthName {
  bool isTrack = false;
  std::string id;
};

struct PlayerDials {
  MaybeDial speed, woundSlowdown, range, throwSpeed, damage, grace, lives;
  std::string damageType;
  std::optional<HealthName> health;
};

struct EnemyDials {
  MaybeDial count, extraEvery, speed, lives, grace, damage;
  std::string damageType;
};

struct CriteriaDials {
  MaybeDial armor, level, xp, food, air;
};

enum class MoveEffect : std::uint8_t { Dash, Shrug, Heal, Rally, Burst, Freeze, Stance };

/// What an action does, or one step of a hook. Its parts come in this order. An empty command is none.
struct Move {
  struct When {
    Dial dial;
    double atLeast = 0, atMost = 0;
  };

  std::optional<When> when;
  std::string pay, check;
  std::optional<MoveEffect> effect;
  Dial amount;
  ruleset::Index state = 0;  ///< Of a stance.
  std::vector<std::string> run, otherwise;
  std::vector<scoreboard::Summons> summons;  ///< Those of `run` that can be foretold.
};
using Moves = std::vector<Move>;

struct Action {
  std::string key, label;
  double cooldown = 0;
  Move move;
};

/// Why a command runs. Up to `Every` these are the hooks.
enum class Occasion : std::uint8_t {
  Start,
  Tick,
  Throw,
  Catch,
  Touch,
  Hit,
  Down,
  Kill,
  Reinforcement,
  GameOver,
  ClockFilled,
  Every,
  Action,
  Teams,
};
inline constexpr auto kPlainHooks = static_cast<std::size_t>(Occasion::ClockFilled);

struct ClockHook {
  std::string clock;
  Moves moves;
};

struct Timer {
  double seconds = 1;
  bool eachPlayer = false;
  Moves moves;
};

/// One with nothing set changes nothing.
struct ArenaFile {
  std::string text;
  std::shared_ptr<const ruleset::Ruleset> rules;  ///< What its indexes point into.

  PlayerDials player;
  EnemyDials enemies;
  CriteriaDials criteria;
  std::array<Moves, kPlainHooks> hooks;
  std::vector<ClockHook> clockHooks;
  std::vector<Timer> timers;
  std::vector<Action> actions;
};

/// As the file writes them.
[[nodiscard]] std::string_view nameOf(Occasion occasion);

/// Otherwise it is a scoreboard command.
[[nodiscard]] inline bool isTag(std::string_view command) { return command.starts_with('['); }

}  // namespace bombowa::game
