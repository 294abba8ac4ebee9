#include "views/hud.h"

#include <cmath>

namespace bombowa::view {
namespace {

// A cooldown moves in this many steps, so that the page is not drawn again at every tick.
constexpr double kCooldownSteps = 20;

HudPlayer hudPlayerOf(const game::Arena& arena, std::size_t player, std::span<const game::KeyBinding> layout) {
  const auto keysFor = [&](game::Control control) {
    const auto isIt = [&](std::size_t at) { return layout[at].player == player && layout[at].control == control; };
    return eachWhere(layout.size(), isIt, [&](std::size_t at) { return layout[at].code; });
  };
  const auto actionOf = [&](std::size_t action) {
    const double cooldown = arena.actions()[action].cooldown;
    const double waiting = cooldown > 0 ? arena.cooldownOf(player, action) / cooldown : 0;
    return HudPlayer::Action{arena.canAct(player, action), std::ceil(waiting * kCooldownSteps) / kCooldownSteps};
  };
  return {.vitality = vitalityOf(arena, player),
          .name = arena.world().names()[player],
          .points = arena.points(player),
          .pace = arena.pace(player),
          .sheet = liveViewOf(arena.table()->state().characters[arena.characterOf(player)].sheet),
          .keys = {keysFor(game::Control::Move), keysFor(game::Control::Throw), keysFor(game::Control::Act)},
          .actions = eachIndex(arena.actions().size(), actionOf)};
}

}  // namespace

Hud hudOf(const game::Arena& arena, std::span<const game::KeyBinding> layout) {
  const engine::TableState& table = arena.table()->state();
  return {.over = arena.simulation().over(),
          .highscore = arena.highscore(),
          .duel = arena.duel(),
          .winners = arena.winners(),
          .clocks = table.clocks,
          .party = table.party.transform([](const engine::Character& party) { return liveViewOf(party.sheet); }),
          .players = eachIndex(arena.simulation().players().size(),
                               [&](std::size_t at) { return hudPlayerOf(arena, at, layout); })};
}

}  // namespace bombowa::view
