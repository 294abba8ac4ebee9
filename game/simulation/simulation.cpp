#include "simulation/simulation.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bombowa::game {
namespace {

static_assert(kMaxPlayers <= std::numeric_limits<decltype(Goblin::struckBy)>::digits);

constexpr int kSpawnAttempts = 32;

constexpr double perTick(double perSecond) { return perSecond / kTicksPerSecond; }
constexpr std::uint8_t bitOf(std::size_t player) { return static_cast<std::uint8_t>(1U << player); }

void countDown(int& ticks) { ticks = std::max(ticks - 1, 0); }

double heldToAxis(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1.0, 1.0); }

/// The centre of a goblin that stands against the map's edge, `share` of the way round.
Vec2 alongEdge(double share, const Tuning& tuning) {
  const double half = tuning.goblinSize / 2;
  const double width = tuning.map.x - tuning.goblinSize;
  const double height = tuning.map.y - tuning.goblinSize;
  const bool farSide = share >= 0.5;
  const double along = (farSide ? share - 0.5 : share) * 2 * (width + height);
  if (along < width) return {.x = half + along, .y = farSide ? half + height : half};
  return {.x = farSide ? half + width : half, .y = half + along - width};
}

void flyOutward(Boomerang& boomerang, const Tuning& tuning) {
  const double distance = std::min(perTick(tuning.boomerangSpeed), boomerang.rangeLeft);
  const Vec2 wanted = boomerang.place.now + boomerang.heading * distance;
  boomerang.place.now = keptInside({.centre = wanted, .size = tuning.boomerangSize}, tuning.map);
  boomerang.rangeLeft -= distance;
  boomerang.returning = boomerang.rangeLeft <= 0 || boomerang.place.now != wanted;
}

}  // namespace

Simulation::Simulation(std::uint64_t seed, std::size_t players, const Tuning& tuning) : tuning_(tuning), random_(seed) {
  restart(players);
}

void Simulation::restart(std::size_t players) {
  players_.clear();
  goblins_.clear();
  defeats_ = 0;
  const std::size_t count = std::clamp<std::size_t>(players, 1, kMaxPlayers);
  for (std::size_t index = 0; index < count; ++index) {
    const double fromMiddle = static_cast<double>(index) - (static_cast<double>(count - 1) / 2);
    const Vec2 offset{.x = fromMiddle * tuning_.playerSize * 1.5, .y = 0};
    players_.push_back({.place = Place::at(tuning_.map * 0.5 + offset)});
  }
  reinforce();
}

std::span<const Event> Simulation::step(std::span<const Input> inputs) {
  events_.clear();
  if (over()) return events_;

  for (std::size_t index = 0; index < players_.size(); ++index) {
    if (!players_[index].down) control(index, index < inputs.size() ? inputs[index] : Input{});
  }
  walkGoblins();
  // Boomerangs first: a goblin that falls in this tick hurts nobody.
  for (std::size_t index = 0; index < players_.size(); ++index) flyBoomerang(index);
  for (std::size_t index = 0; index < players_.size(); ++index) touchPlayer(index);
  reinforce();
  return events_;
}

void Simulation::putDown(std::size_t player) {
  players_[player] = {.place = Place::at(players_[player].place.now), .down = true};
}

const Goblin* Simulation::summon(std::optional<Vec2> where) {
  if (goblins_.size() >= kMaxGoblins) return nullptr;
  Goblin& goblin =
      addGoblin(where ? keptInside({.centre = *where, .size = tuning_.goblinSize}, tuning_.map) : spawnPoint());
  goblin.summoned = true;
  return &goblin;
}

bool Simulation::banish(GoblinId id) {
  const Goblin* goblin = findGoblin(id);
  if (goblin != nullptr) goblins_.erase(goblins_.begin() + (goblin - goblins_.data()));
  return goblin != nullptr;
}

bool Simulation::over() const { return std::ranges::all_of(players_, &Player::down); }

const Goblin* Simulation::findGoblin(GoblinId id) const {
  const auto found = std::ranges::lower_bound(goblins_, id, {}, &Goblin::id);
  return found != goblins_.end() && found->id == id ? &*found : nullptr;
}

Vec2 Simulation::nearestPlayer(Vec2 from) const {
  Vec2 nearest = from;
  double least = std::numeric_limits<double>::infinity();
  for (const Player& player : players_) {
    const double squared = lengthSquared(player.place.now - from);
    if (player.down || squared >= least) continue;
    least = squared;
    nearest = player.place.now;
  }
  return nearest;
}

void Simulation::control(std::size_t index, const Input& input) {
  Player& player = players_[index];
  countDown(player.invulnerableTicks);
  const Vec2 move = limited({.x = heldToAxis(input.move.x), .y = heldToAxis(input.move.y)}, 1);
  const Vec2 wanted = player.place.now + move * perTick(tuning_.playerSpeed);
  player.place.before = player.place.now;
  player.place.now = keptInside({.centre = wanted, .size = tuning_.playerSize}, tuning_.map);

  if (!input.throwTowards || player.boomerang) return;
  player.boomerang = Boomerang{.place = Place::at(player.place.now),
                               .heading = unitVector(*input.throwTowards),
                               .rangeLeft = tuning_.boomerangRange};
  for (Goblin& goblin : goblins_) goblin.struckBy &= static_cast<std::uint8_t>(~bitOf(index));
  events_.push_back({.what = Happening::Thrown, .where = player.place.now, .player = index});
}

void Simulation::walkGoblins() {
  const double stride = perTick(tuning_.goblinSpeed);
  crowd_.survey(goblins_, tuning_);
  for (std::size_t index = 0; index < goblins_.size(); ++index) {
    Goblin& goblin = goblins_[index];
    countDown(goblin.invulnerableTicks);
    const Vec2 from = goblin.place.now;
    const Vec2 chase = limited(nearestPlayer(from) - from, stride);
    // Limited again, so that a shove from behind never makes a goblin faster than it looks.
    const Vec2 wanted = from + limited(chase + crowd_.pushOn(index), stride);
    goblin.place = {.now = keptInside({.centre = wanted, .size = tuning_.goblinSize}, tuning_.map), .before = from};
  }
}

void Simulation::flyBoomerang(std::size_t index) {
  Player& player = players_[index];
  if (!player.boomerang) return;
  Boomerang& boomerang = *player.boomerang;
  Place& place = boomerang.place;
  place.before = place.now;

  const bool wasReturning = boomerang.returning;
  if (wasReturning) {
    place.now = place.now + limited(player.place.now - place.now, perTick(tuning_.boomerangReturnSpeed));
  } else {
    flyOutward(boomerang, tuning_);
  }

  const Square hitbox{.centre = place.now, .size = tuning_.boomerangSize};
  strikeGoblins(index, hitbox);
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
    goblin.invulnerableTicks = tuning_.goblinInvulnerableTicks;
    --goblin.lives;

    Event event{.what = Happening::GoblinHit, .where = goblin.place.now, .player = index, .goblin = goblin.id};
    events_.push_back(event);
    if (goblin.lives > 0) continue;
    event.what = Happening::GoblinDefeated;
    events_.push_back(event);
    ++defeats_;
  }
  std::erase_if(goblins_, [](const Goblin& goblin) { return goblin.lives <= 0; });
}

void Simulation::touchPlayer(std::size_t index) {
  Player& player = players_[index];
  if (player.down || player.invulnerableTicks > 0) return;
  const Square hitbox{.centre = player.place.now, .size = tuning_.playerSize};
  const auto toucher = std::ranges::find_if(goblins_, [&](const Goblin& goblin) {
    return touches(hitbox, {.centre = goblin.place.now, .size = tuning_.goblinSize});
  });
  if (toucher == goblins_.end()) return;
  player.invulnerableTicks = tuning_.playerInvulnerableTicks;
  events_.push_back({.what = Happening::PlayerHit, .where = hitbox.centre, .player = index, .goblin = toucher->id});
}

void Simulation::reinforce() {
  const int due = tuning_.startingGoblins + (defeats_ / tuning_.defeatsPerExtraGoblin);
  auto regulars = std::ranges::count(goblins_, false, &Goblin::summoned);
  for (; regulars < due && goblins_.size() < kMaxGoblins; ++regulars) {
    const Goblin& goblin = addGoblin(spawnPoint());
    events_.push_back({.what = Happening::GoblinAppeared, .where = goblin.place.now, .goblin = goblin.id});
  }
}

Goblin& Simulation::addGoblin(Vec2 centre) {
  return goblins_.emplace_back(Goblin{.id = ++lastId_, .place = Place::at(centre), .lives = tuning_.goblinLives});
}

Vec2 Simulation::spawnPoint() {
  // The newest few are the ones that may still stand at the edge.
  const auto newcomers = goblins().last(std::min<std::size_t>(goblins_.size(), 8));
  const auto isTaken = [&](Vec2 spot) {
    return std::ranges::any_of(
        newcomers, [&](const Goblin& other) { return length(other.place.now - spot) < tuning_.goblinSpacing; });
  };

  Vec2 furthest;
  double mostClearance = -1;
  for (int attempt = 0; attempt < kSpawnAttempts; ++attempt) {
    const Vec2 spot = alongEdge(random_.fraction(), tuning_);
    const double clearance = length(nearestPlayer(spot) - spot);
    if (clearance >= tuning_.spawnClearance && !isTaken(spot)) return spot;
    if (clearance > mostClearance) {
      mostClearance = clearance;
      furthest = spot;
    }
  }
  return furthest;
}

}  // namespace bombowa::game
