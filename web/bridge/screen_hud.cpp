// What the page shows around the canvas: Hud in api/screen.ts.
#include <emscripten/bind.h>

#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "bridge/arena_state.h"
#include "bridge/reply.h"
#include "bridge/sheet_view.h"
#include "clocks/clock_json.h"
#include "front/screen.h"

namespace bombowa::bridge {
namespace {

// A cooldown moves in this many steps, so that the page is not drawn again at every tick.
constexpr double kCooldownSteps = 20;

void writeKeyCodes(json::Writer& out, const std::vector<game::KeyBinding>& layout, std::size_t player,
                   game::Control control) {
  out.beginArray();
  for (const game::KeyBinding& binding : layout) {
    if (binding.player == player && binding.control == control) out.value(binding.code);
  }
  out.endArray();
}

void writeHudPlayer(json::Writer& out, const game::Arena& arena, std::size_t player,
                    const std::vector<game::KeyBinding>& layout) {
  const engine::Character& character = arena.table()->state().characters[arena.characterOf(player)];
  out.member("name", arena.world().names()[player]).member("points", arena.points(player));
  out.member("pace", arena.pace(player));
  writeLivesAndHealth(out, arena.lives(player), arena.health(player));
  out.key("sheet").object([&] { writeLiveMembers(out, character.sheet); });
  out.key("keys").object([&] {
    writeKeyCodes(out.key("move"), layout, player, game::Control::Move);
    writeKeyCodes(out.key("throw"), layout, player, game::Control::Throw);
    writeKeyCodes(out.key("actions"), layout, player, game::Control::Act);
  });
  out.key("actions").beginArray();
  for (std::size_t action = 0; action < arena.actions().size(); ++action) {
    const double cooldown = arena.actions()[action].cooldown;
    const double waiting = cooldown > 0 ? arena.cooldownOf(player, action) / cooldown : 0;
    out.object([&] {
      out.member("usable", arena.canAct(player, action));
      out.member("waiting", std::ceil(waiting * kCooldownSteps) / kCooldownSteps);
    });
  }
  out.endArray();
}

std::string hudOf(const game::Arena& arena, bool sharedKeyboard) {
  const engine::TableState& table = arena.table()->state();
  const auto layout = game::keyLayoutFor(arena, sharedKeyboard);
  return answer([&](json::Writer& out) {
    out.object([&] {
      out.member("over", arena.simulation().over()).member("highscore", arena.highscore());
      out.member("duel", arena.duel()).key("winners").array(arena.winners());
      engine::writeClocks(out.key("clocks"), table.clocks);
      out.key("party");
      table.party ? out.object([&] { writeLiveMembers(out, table.party->sheet); }) : out.null();
      out.key("players").beginArray();
      for (std::size_t player = 0; player < arena.simulation().players().size(); ++player) {
        out.object([&] { writeHudPlayer(out, arena, player, layout); });
      }
      out.endArray();
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(screen_hud) { emscripten::function("arenaHud", &hudOf); }

}  // namespace bombowa::bridge
