#include "bridge/arena_state.h"

#include <array>
#include <string_view>
#include <utility>

#include "bridge/language.h"
#include "bridge/scoreboard_json.h"
#include "bridge/table.h"

namespace bombowa::bridge {
namespace {

// Each in the order of its enum.
constexpr std::array<std::string_view, 5> kHealthSources{"arena-file", "combat-health", "first-wound-track",
                                                         "first-pool", "three-lives"};
constexpr std::array<std::string_view, 3> kGaugeKinds{"pool", "wound-track", "plain-track"};
constexpr std::array<std::string_view, 3> kUnusable{"missing", "empty", "unnameable"};

json::Writer& writeSquare(json::Writer& out, const game::Place& place, double size) {
  return out.member("x", place.now.x).member("y", place.now.y).member("size", size);
}

void writeArenaPlayer(json::Writer& out, const game::Arena& arena, std::size_t index) {
  const game::Tuning& tuning = arena.simulation().tuning();
  const game::Player& player = arena.simulation().players()[index];
  writeSquare(out, player.place, tuning.playerSize).member("invulnerable", player.invulnerableTicks > 0);
  writeLivesAndHealth(out, arena.lives(index), arena.health(index));
  out.key("boomerang");
  if (const auto& boomerang = player.boomerang) {
    out.object(
        [&] { writeSquare(out, boomerang->place, tuning.boomerangSize).member("returning", boomerang->returning); });
  } else {
    out.null();
  }
}

void writeAnswer(json::Writer& out, const game::LoggedCommand& entry) {
  if (const auto* reply = std::get_if<engine::AppliedReply>(&entry.answer)) {
    writeApplied(out.member("kind", "reply").key("reply"), *reply);
  } else if (const auto* outcome = std::get_if<scoreboard::Outcome>(&entry.answer)) {
    writeOutcome(out.member("kind", "command").key("result"), *outcome, entry.command);
  } else {
    const auto& failure = std::get<game::ArenaFailure>(entry.answer);
    out.member("kind", "error").member("code", codeOf(failure)).member("message", messageOf(failure, translation()));
  }
}

}  // namespace

void writeActions(json::Writer& out, const game::Arena& arena) {
  out.beginArray();
  for (std::size_t index = 0; index < arena.actions().size(); ++index) {
    const game::Action& action = arena.actions()[index];
    out.beginObject().member("key", action.key).member("label", action.label).member("cooldown", action.cooldown);
    out.member("effect", action.move.effect.transform([](game::MoveEffect effect) { return nameOf(effect); }));
    out.key("players").beginArray();
    for (std::size_t player = 0; player < arena.simulation().players().size(); ++player) {
      out.object([&] {
        out.member("usable", arena.canAct(player, index)).member("readyIn", arena.cooldownOf(player, index));
      });
    }
    out.endArray().endObject();
  }
  out.endArray();
}

void writeLog(json::Writer& out, const game::CommandLog::Drained& log) {
  out.object([&] {
    out.member("dropped", log.dropped).key("entries").array(log.entries, [&](const game::LoggedCommand& entry) {
      out.object([&] {
        out.member("tick", entry.tick).member("cause", nameOf(entry.occasion)).member("player", entry.player);
        writeAnswer(out.member("input", entry.command), entry);
      });
    });
  });
}

void writeLivesAndHealth(json::Writer& out, double lives, const game::Health& health) {
  const game::HealthChoice& choice = health.choice();
  const game::GaugeReading reading = health.reading();
  out.member("lives", lives).key("health").object([&] {
    out.member("source", kHealthSources.at(std::to_underlying(choice.source)));
    if (choice.combatHealth) out.member("combatHealth", kUnusable.at(std::to_underlying(*choice.combatHealth)));
    out.member("kind", kGaugeKinds.at(std::to_underlying(reading.kind)));
    out.member("id", choice.gauge.id).member("label", reading.label);
    out.member("max", reading.max).member("temp", reading.temp);
    out.key("boxes").array(health.boxes(), [&](const game::WoundBox& box) {
      out.object([&] { out.member("mark", box.mark).member("level", box.level); });
    });
  });
}

void writeArenaState(json::Writer& out, const game::Arena& arena) {
  const game::Simulation& simulation = arena.simulation();
  const game::Tuning& tuning = simulation.tuning();
  out.object([&] {
    out.member("over", simulation.over()).member("points", arena.points()).member("highscore", arena.highscore());
    if (arena.duel()) {
      out.key("duel").object([&] {
        out.key("winners").array(arena.winners(),
                                 [&](std::size_t player) { out.value(arena.world().names()[player]); });
      });
    }
    out.key("map").object([&] { out.member("width", tuning.map.x).member("height", tuning.map.y); });
    out.key("players").beginArray();
    for (std::size_t index = 0; index < simulation.players().size(); ++index) {
      out.object([&] { writeArenaPlayer(out, arena, index); });
    }
    out.endArray().key("enemies").array(simulation.goblins(), [&](const game::Goblin& goblin) {
      out.object([&] {
        writeSquare(out.member("id", goblin.id), goblin.place, tuning.goblinSize);
        out.member("lives", goblin.lives).member("invulnerable", goblin.invulnerableTicks > 0);
      });
    });
  });
}

}  // namespace bombowa::bridge
