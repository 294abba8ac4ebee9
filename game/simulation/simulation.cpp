#include "simulation/simulation.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "simulation/fingerprint.h"

namespace bombowa::game {
namespace {

void countDown(int& ticks) { ticks = std::max(ticks - 1, 0); }

double heldToAxis(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1.0, 1.0); }

/// The unit vector along `offset`, or `fallback` if the offset is zero.
Vec2 directionOf(Vec2 offset, Vec2 fallback) {
  const double distance = length(offset);
  return distance > 0 ? offset * (1 / distance) : fallback;
}

}  // namespace

Simulation::Simulation(std::uint64_t seed, std::size_t players, const Tuning& tuning) : tuning_(tuning), random_(seed) {
  restart(players);
}

void Simulation::restart(std::size_t players) {
  players_.clear();
  goblins_.clear();
  events_.clear();
  defeats_ = 0;
  frozenTicks_ = 0;
  finished_ = false;
  const std::size_t count = std::clamp<std::size_t>(players, 1, kMaxPlayers);
  for (std::size_t index = 0; index < count; ++index) {
    const double fromMiddle = static_cast<double>(index) - (static_cast<double>(count - 1) / 2);
    const Vec2 offset{.x = fromMiddle * tuning_.playerSize * 1.5, .y = 0};
    players_.push_back({.place = Place::at(tuning_.map * 0.5 + offset), .tuning = tuning_.player});
  }
  reinforce();
}

std::span<const Event> Simulation::step(std::span<const Input> inputs) {
  events_.clear();
  if (over()) return events_;

  for (std::size_t index = 0; index < players_.size(); ++index) {
    if (!players_[index].down) control(index, index < inputs.size() ? inputs[index] : Input{});
  }
  jostlePlayers();
  walkGoblins();
  // Boomerangs first: a goblin that falls in this tick hurts nobody.
  for (std::size_t index = 0; index < players_.size(); ++index) flyBoomerang(index);
  for (std::size_t index = 0; index < players_.size(); ++index) touchPlayer(index);
  for (Player& player : players_) countDown(player.dashTicks);
  countDown(frozenTicks_);
  reinforce();
  return events_;
}

void Simulation::putDown(std::size_t player) {
  const Player& was = players_[player];
  players_[player] = {
      .place = Place::at(was.place.now), .down = true, .tuning = was.tuning, .allegiance = was.allegiance};
}

void Simulation::raise(std::size_t player) {
  players_[player].down = false;
  players_[player].invulnerableTicks = players_[player].tuning.invulnerableTicks;
}

void Simulation::dash(std::size_t player, double distance) {
  players_[player].dashTicks = kDashTicks;
  players_[player].dashStride = distance / kDashTicks;
}

std::span<const Event> Simulation::burst(std::size_t player, double radius) {
  const Vec2 centre = players_[player].place.now;
  events_.assign(1, {.what = Happening::Burst, .where = centre, .player = player, .radius = radius});
  for (Goblin& goblin : goblins_) {
    const Vec2 away = goblin.place.now - centre;
    if (length(away) > radius) continue;
    wound(goblin, player);
    const Vec2 thrownTo = centre + directionOf(away, players_[player].facing) * radius;
    goblin.place = Place::at(goblinSpot(thrownTo));
  }
  removeDefeated();
  return events_;
}

bool Simulation::over() const { return finished_ || std::ranges::all_of(players_, &Player::down); }

const Goblin* Simulation::findGoblin(GoblinId id) const {
  const auto found = std::ranges::lower_bound(goblins_, id, {}, &Goblin::id);
  return found != goblins_.end() && found->id == id ? &*found : nullptr;
}

Vec2 Simulation::nearestPlayer(Vec2 from) const {
  Vec2 nearest = from;
  double least = std::numeric_limits<double>::infinity();
  for (const Player& player : players_) {
    const double squared = lengthSquared(player.place.now - from);
    if (player.down || player.unseen || squared >= least) continue;
    least = squared;
    nearest = player.place.now;
  }
  return nearest;
}

std::uint64_t Simulation::hash() const {
  Fingerprint hash;
  hash.addBits(random_.state());
  hash.addNumbers(lastId_, defeats_, frozenTicks_, over());
  for (const Player& player : players_) {
    hash.addPoint(player.place.now);
    hash.addPoint(player.facing);
    hash.addNumbers(player.invulnerableTicks, player.down, player.dashTicks, player.guardTicks, player.unseen,
                    player.allegiance.team, player.boomerang.has_value());
    if (!player.boomerang) continue;
    hash.addPoint(player.boomerang->place.now);
    hash.addNumbers(player.boomerang->rangeLeft, player.boomerang->returning);
  }
  for (const Goblin& goblin : goblins_) {
    hash.addPoint(goblin.place.now);
    hash.addNumbers(goblin.id, goblin.lives, goblin.invulnerableTicks, goblin.struckBy, goblin.summoned);
  }
  return hash.value();
}

void Simulation::control(std::size_t index, const Input& input) {
  Player& player = players_[index];
  countDown(player.invulnerableTicks);
  countDown(player.guardTicks);
  player.sneaking = input.sneak;
  const Vec2 move = limited({.x = heldToAxis(input.move.x), .y = heldToAxis(input.move.y)}, 1);
  // A dash is aimed on its first tick, and then holds its line.
  if (player.dashTicks == 0 || player.dashTicks == kDashTicks) player.facing = directionOf(move, player.facing);
  const Vec2 stride = player.dashTicks > 0 ? player.facing * player.dashStride : move * perTick(player.tuning.speed);
  player.place.before = player.place.now;
  player.place.now = keptInside({.centre = player.place.now + stride, .size = tuning_.playerSize}, tuning_.map);
  if (input.throwTowards && !player.boomerang) throwBoomerang(index, *input.throwTowards);
}

void Simulation::jostlePlayers() {
  const auto shove = [this](Player& player, Vec2 by) {
    player.place.now = keptInside({.centre = player.place.now + by, .size = tuning_.playerSize}, tuning_.map);
  };
  for (auto one = players_.begin(); one != players_.end(); ++one) {
    for (auto other = one + 1; other != players_.end(); ++other) {
      const bool teamed = one->allegiance.team != 0 || other->allegiance.team != 0;
      if (!teamed || one->down || other->down || !collide(one->allegiance, other->allegiance)) continue;
      const Vec2 away = other->place.now - one->place.now;
      const double overlap = std::max(tuning_.playerSize - length(away), 0.0);
      const Vec2 push = directionOf(away, one->facing) * (overlap / 2);
      shove(*one, push * -1);
      shove(*other, push);
    }
  }
}

void Simulation::walkGoblins() {
  const double stride = frozenTicks_ > 0 ? 0 : perTick(tuning_.goblinSpeed);
  crowd_.survey(goblins_, tuning_);
  for (std::size_t index = 0; index < goblins_.size(); ++index) {
    Goblin& goblin = goblins_[index];
    countDown(goblin.invulnerableTicks);
    const Vec2 from = goblin.place.now;
    const Vec2 chase = limited(nearestPlayer(from) - from, stride);
    // Limited again, so that a shove from behind never makes a goblin faster than it looks.
    const Vec2 wanted = from + limited(chase + crowd_.pushOn(index), stride);
    goblin.place = {.now = goblinSpot(wanted), .before = from};
  }
}

void Simulation::touchPlayer(std::size_t index) {
  Player& player = players_[index];
  if (!player.canBeHit() || frozenTicks_ > 0) return;
  const Square hitbox{.centre = player.place.now, .size = tuning_.playerSize};
  const auto toucher = std::ranges::find_if(goblins_, [&](const Goblin& goblin) {
    return touches(hitbox, {.centre = goblin.place.now, .size = tuning_.goblinSize});
  });
  if (toucher == goblins_.end()) return;
  player.invulnerableTicks = player.tuning.invulnerableTicks;
  events_.push_back({.what = Happening::PlayerHit, .where = hitbox.centre, .player = index, .goblin = toucher->id});
}

}  // namespace bombowa::game
