// The part of Simulation that throws boomerangs, flies them and lands their hits.
#include <algorithm>
#include <limits>

#include "simulation/simulation.h"

namespace bombowa::game {
namespace {

static_assert(kMaxPlayers <= std::numeric_limits<decltype(Goblin::struckBy)>::digits);

constexpr std::uint8_t bitOf(std::size_t player) { return static_cast<std::uint8_t>(1U << player); }

void flyOutward(Boomerang& boomerang, double speed, const Tuning& tuning) {
  const double distance = std::min(perTick(speed), boomerang.rangeLeft);
  const Vec2 wanted = boomerang.place.now + boomerang.heading * distance;
  boomerang.place.now = keptInside({.centre = wanted, .size = tuning.boomerangSize}, tuning.map);
  boomerang.rangeLeft -= distance;
  boomerang.returning = boomerang.rangeLeft <= 0 || boomerang.place.now != wanted;
}

}  // namespace

void Simulation::throwBoomerang(std::size_t index, Direction direction) {
  Player& player = players_[index];
  player.boomerang = Boomerang{
      .place = Place::at(player.place.now), .heading = unitVector(direction), .rangeLeft = player.tuning.range};
  for (Goblin& goblin : goblins_) goblin.struckBy &= static_cast<std::uint8_t>(~bitOf(index));
  events_.push_back({.what = Happening::Thrown, .where = player.place.now, .player = index});
}

void Simulation::flyBoomerang(std::size_t index) {
  Player& player = players_[index];
  if (!player.boomerang) return;
  Boomerang& boomerang = *player.boomerang;
  Place& place = boomerang.place;
  place.before = place.now;

  const bool wasReturning = boomerang.returning;
  if (wasReturning) {
    place.now = place.now + limited(player.place.now - place.now, perTick(player.tuning.returnSpeed()));
  } else {
    flyOutward(boomerang, player.tuning.throwSpeed, tuning_);
  }

  const Square hitbox{.centre = place.now, .size = tuning_.boomerangSize};
  strikeGoblins(index, hitbox);
  strikePlayers(index, hitbox);
  if (wasReturning && touches(hitbox, {.centre = player.place.now, .size = tuning_.playerSize})) {
    events_.push_back({.what = Happening::Caught, .where = hitbox.centre, .player = index});
    player.boomerang.reset();
  }
}

void Simulation::strikeGoblins(std::size_t index, Square boomerang) {
  for (Goblin& goblin : goblins_) {
    const bool open = goblin.invulnerableTicks == 0 && (goblin.struckBy & bitOf(index)) == 0;
    if (!open || !touches(boomerang, {.centre = goblin.place.now, .size = tuning_.goblinSize})) continue;
    goblin.struckBy |= bitOf(index);
    wound(goblin, index);
  }
  removeDefeated();
}

void Simulation::strikePlayers(std::size_t index, Square boomerang) {
  for (std::size_t other = 0; other < players_.size(); ++other) {
    Player& target = players_[other];
    if (other == index || !target.canBeHit() || !canHurt(players_[index].allegiance, target.allegiance)) continue;
    if (!touches(boomerang, {.centre = target.place.now, .size = tuning_.playerSize})) continue;
    target.invulnerableTicks = target.tuning.invulnerableTicks;
    events_.push_back({.what = Happening::PlayerHit, .where = target.place.now, .player = other, .rival = index});
  }
}

void Simulation::wound(Goblin& goblin, std::size_t player) {
  const int taken = std::min(goblin.lives, players_[player].tuning.damage);
  goblin.invulnerableTicks = tuning_.goblinInvulnerableTicks;
  goblin.lives -= taken;

  Event event{.what = Happening::GoblinHit,
              .where = goblin.place.now,
              .player = player,
              .goblin = goblin.id,
              .livesTaken = taken};
  events_.push_back(event);
  if (goblin.lives > 0) return;
  event.what = Happening::GoblinDefeated;
  events_.push_back(event);
  ++defeats_;
}

void Simulation::removeDefeated() {
  std::erase_if(goblins_, [](const Goblin& goblin) { return goblin.lives <= 0; });
}

}  // namespace bombowa::game
