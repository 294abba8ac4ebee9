#include "scoreboard/model/deaths.h"

#include "text/strings.h"

namespace bombowa::scoreboard {
namespace {

void raise(State& state, const Entity& player, std::string_view family, std::string_view subject = {}) {
  if (const auto criterion = Criterion::named(text::concat({family, subject}))) {
    state.record(player.name, *criterion, 1);
  }
}

void raiseForColorOf(State& state, const Entity& player, std::string_view family, const Entity& other) {
  const Holder* holder = state.findHolder(other);
  if (holder == nullptr || holder->team == nullptr) return;
  if (const auto color = holder->team->options.color) raise(state, player, family, kColorNames.at(*color));
}

}  // namespace

void countKill(State& state, const Entity& killer, const Entity& victim) {
  if (killer.id == victim.id) return;
  if (killer.isPlayer()) {
    raise(state, killer, "totalKillCount");
    raise(state, killer, "killed:", victim.type);
    raise(state, killer, "custom:", victim.isPlayer() ? "player_kills" : "mob_kills");
    raiseForColorOf(state, killer, "teamkill.", victim);
  }
  // A creature's `killedByTeam` would be deleted with it in the same moment.
  if (!victim.isPlayer()) return;
  raise(state, victim, "killed_by:", killer.type);
  if (killer.isPlayer()) {
    raise(state, killer, "playerKillCount");
    raiseForColorOf(state, victim, "killedByTeam.", killer);
  }
}

void countDeath(State& state, const Entity& victim) {
  if (!victim.isPlayer()) {
    state.forget(victim.id);
    return;
  }
  raise(state, victim, "deathCount");
  raise(state, victim, "custom:deaths");
  if (const auto timeAlive = Criterion::named("custom:time_since_death")) state.assign(victim.name, *timeAlive, 0);
}

}  // namespace bombowa::scoreboard
