#include "scoreboard/model/deaths.h"

#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

void countOne(State& state, const Entity& player, std::string_view family, std::string_view subject = {}) {
  if (const auto criterion = Criterion::named(text::concat({family, subject}))) {
    state.record(player.name, *criterion, 1);
  }
}

void countForColorOf(State& state, const Entity& player, std::string_view family, const Entity& other) {
  const Holder* holder = state.findHolder(other);
  if (holder == nullptr || holder->team == nullptr) return;
  if (const auto color = holder->team->options.color) countOne(state, player, family, kColorNames.at(*color));
}

}  // namespace

void countKill(State& state, const Entity& killer, const Entity& victim) {
  if (killer.id == victim.id) return;
  if (killer.isPlayer()) {
    countOne(state, killer, "totalKillCount");
    countOne(state, killer, "killed:", victim.type);
    countOne(state, killer, "custom:", victim.isPlayer() ? "player_kills" : "mob_kills");
    countForColorOf(state, killer, "teamkill.", victim);
  }
  // A creature's `killedByTeam` would be deleted with it in the same moment.
  if (!victim.isPlayer()) return;
  countOne(state, victim, "killed_by:", killer.type);
  if (killer.isPlayer()) {
    countOne(state, killer, "playerKillCount");
    countForColorOf(state, victim, "killedByTeam.", killer);
  }
}

void countDeath(State& state, const Entity& victim) {
  if (!victim.isPlayer()) {
    state.bury(victim.id);
    return;
  }
  countOne(state, victim, "deathCount");
  countOne(state, victim, "custom:deaths");
  if (const auto timeAlive = Criterion::named("custom:time_since_death")) state.assign(victim.name, *timeAlive, 0);
}

}  // namespace bombowa::scoreboard
