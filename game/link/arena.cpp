#include "link/arena.h"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "link/classic.h"

namespace bombowa::game {
namespace {

engine::Table withAPlayer(engine::Table table) {
  if (table.state().characters.empty()) std::ignore = table.addCharacter({.name = std::string{kClassicPlayer}});
  return table;
}

}  // namespace

Arena::Arena(engine::Table table, std::uint64_t seed, const Tuning& tuning)
    : original_(withAPlayer(std::move(table))),
      table_(std::make_shared<engine::Table>(original_)),
      seats_(std::min(original_.state().characters.size(), kMaxPlayers)),
      simulation_(seed, seats_, tuning),
      board_(world_, {.seed = seed}) {
  board_.afterEachRun([this] { settle(); });
  beginRound(0);
}

void Arena::restart(engine::Table table) {
  original_ = withAPlayer(std::move(table));
  restart();
}

void Arena::restart() {
  for (const Goblin& goblin : simulation_.goblins()) board_.forget(world_.goblin(goblin.id, goblin.place.now).id);
  *table_ = original_;
  simulation_.restart(std::min(original_.state().characters.size(), seats_));
  beginRound(highscore());
}

void Arena::beginRound(std::int32_t highscore) {
  std::vector<std::string> names;
  fighters_.clear();
  for (std::size_t player = 0; player < simulation_.players().size(); ++player) {
    names.push_back(table_->state().characters[player].name);
    fighters_.push_back({.health = Health{table_, player}});
  }
  world_.setNames(std::move(names));
  scores_.beginRound(highscore);
  for (std::size_t player = 0; player < fighters_.size(); ++player) scores_.join(player, lives(player));
}

std::span<const Event> Arena::step(std::span<const Input> inputs) {
  settle();
  const auto events = simulation_.step(inputs);
  for (std::size_t index = 0; index < fighters_.size(); ++index) {
    const Player& player = simulation_.players()[index];
    if (!player.down) scores_.countTick(index, length(player.place.lastStep()));
  }
  for (const Event& event : events) {
    scores_.count(event);
    if (event.what == Happening::PlayerHit) hit(event);
  }
  if (!events.empty()) settle();
  return events;
}

void Arena::hit(const Event& event) {
  Health& health = fighters_[event.player].health;
  const Blow blow = touchOn(health.reading());
  const bool landed = health.take(blow);
  scores_.countDamageTaken(event.player, blow.damage);
  // A blow that the sheet refuses has nowhere to go, and puts the player down too.
  if (landed && health.reading().left > 0) return;
  fall(event.player);
  board_.recordKill(world_.goblin(event.goblin, event.where), world_.player(event.player));
}

void Arena::fall(std::size_t player) {
  simulation_.putDown(player);
  fighters_[player].fallen = true;
}

void Arena::settle() {
  for (std::size_t player = 0; player < fighters_.size(); ++player) {
    Fighter& fighter = fighters_[player];
    if (!fighter.fallen && simulation_.players()[player].down) {
      // By `kill`, which has counted the death itself.
      fighter.health.drain();
      fall(player);
    } else if (!fighter.fallen && lives(player) <= 0) {
      fall(player);
      board_.recordDeath(world_.player(player));
    }
    scores_.reportLives(player, lives(player));
  }
  scores_.followPoints();
}

double Arena::lives(std::size_t player) const {
  return simulation_.players()[player].down ? 0 : health(player).reading().left;
}

}  // namespace bombowa::game
