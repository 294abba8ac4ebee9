#include "views/arena.h"

namespace bombowa::view {
namespace {

Hitbox hitboxOf(const game::Place& place, double size) { return {.x = place.now.x, .y = place.now.y, .size = size}; }

ArenaLogEntry logEntryOf(const game::LoggedCommand& entry) {
  ArenaLogEntry view{
      .tick = entry.tick, .cause = nameOf(entry.occasion), .player = entry.player, .input = entry.command};
  if (const auto* reply = std::get_if<engine::AppliedReply>(&entry.answer)) {
    view.answer = ArenaLogEntry::Reply{appliedReplyOf(*reply)};
  } else if (const auto* outcome = std::get_if<scoreboard::Outcome>(&entry.answer)) {
    view.answer = ArenaLogEntry::Command{commandResultOf(*outcome, entry.command)};
  } else {
    view.answer = ArenaLogEntry::Error{causeOf(std::get<Phrase>(entry.answer))};
  }
  return view;
}

}  // namespace

Vitality vitalityOf(const game::Arena& arena, std::size_t player) {
  const game::Health& health = arena.health(player);
  const game::HealthChoice& choice = health.choice();
  const engine::HealthReading reading = health.reading();
  return {.lives = arena.lives(player),
          .health = {.source = choice.source,
                     .combatHealth = choice.combatHealth,
                     .kind = reading.kind,
                     .id = choice.store.id,
                     .label = reading.label,
                     .max = reading.max,
                     .temp = reading.temp,
                     .boxes = health.boxes()}};
}

ArenaState arenaStateOf(const game::Arena& arena) {
  const game::Simulation& simulation = arena.simulation();
  const game::Tuning& tuning = simulation.tuning();
  ArenaState state{.over = simulation.over(),
                   .points = arena.points(),
                   .highscore = arena.highscore(),
                   .map = {tuning.map.x, tuning.map.y}};
  if (arena.duel())
    state.duel = {each(arena.winners(), [&](std::size_t player) { return arena.world().names()[player]; })};
  state.players = eachIndex(simulation.players().size(), [&](std::size_t at) {
    const game::Player& player = simulation.players()[at];
    const auto flying = [&](const auto& thrown) {
      return ArenaPlayer::Boomerang{hitboxOf(thrown.place, tuning.boomerangSize), thrown.returning};
    };
    return ArenaPlayer{.hitbox = hitboxOf(player.place, tuning.playerSize),
                       .vitality = vitalityOf(arena, at),
                       .invulnerable = player.invulnerableTicks > 0,
                       .boomerang = player.boomerang.transform(flying)};
  });
  state.enemies = each(simulation.goblins(), [&](const game::Goblin& goblin) {
    return ArenaEnemy(hitboxOf(goblin.place, tuning.goblinSize), goblin.id, goblin.lives, goblin.invulnerableTicks > 0);
  });
  return state;
}

std::vector<ArenaAction> arenaActionsOf(const game::Arena& arena) {
  return eachIndex(arena.actions().size(), [&](std::size_t at) {
    const game::Action& action = arena.actions()[at];
    const auto useOf = [&](std::size_t player) {
      return ArenaAction::Player{arena.canAct(player, at), arena.cooldownOf(player, at)};
    };
    return ArenaAction{.key = action.key,
                       .label = action.label,
                       .effect = action.move.effect,
                       .cooldown = action.cooldown,
                       .players = eachIndex(arena.simulation().players().size(), useOf)};
  });
}

ArenaLog arenaLogOf(const game::CommandLog::Drained& log) { return {each(log.entries, logEntryOf), log.dropped}; }

}  // namespace bombowa::view
