// The part of Simulation that brings goblins onto the map.
#include <algorithm>
#include <limits>

#include "simulation/simulation.h"

namespace bombowa::game {
namespace {

constexpr int kSpawnAttempts = 32;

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

}  // namespace

const Goblin* Simulation::summon(std::optional<Vec2> where) {
  if (goblins_.size() >= kMaxGoblins) return nullptr;
  Goblin& goblin = addGoblin(where ? goblinSpot(*where) : spawnPoint(random_));
  goblin.summoned = true;
  return &goblin;
}

bool Simulation::banish(GoblinId id) {
  const Goblin* goblin = findGoblin(id);
  if (goblin != nullptr) goblins_.erase(goblins_.begin() + (goblin - goblins_.data()));
  return goblin != nullptr;
}

std::vector<Vec2> Simulation::omens(std::span<const std::optional<Vec2>> summons) const {
  std::vector<Vec2> spots;
  if (over()) return spots;
  Random ahead = random_;
  for (auto left = regularsOneHitAway(); left > 0; --left) spots.push_back(spawnPoint(ahead, spots));
  for (const auto& where : summons) spots.push_back(where ? goblinSpot(*where) : spawnPoint(ahead, spots));
  return spots;
}

std::ptrdiff_t Simulation::regularsOneHitAway() const {
  int damage = 0;
  for (const Player& player : players_) damage = std::max(damage, player.tuning.damage);
  const auto isFrail = [&](const Goblin& goblin) { return !goblin.summoned && goblin.lives <= damage; };
  if (std::ranges::none_of(goblins_, isFrail)) return 0;
  return regularsDueAfter(defeats_ + 1) - (std::ranges::count(goblins_, false, &Goblin::summoned) - 1);
}

Vec2 Simulation::goblinSpot(Vec2 centre) const {
  return keptInside({.centre = centre, .size = tuning_.goblinSize}, tuning_.map);
}

int Simulation::regularsDueAfter(int defeats) const {
  return tuning_.startingGoblins + (defeats / tuning_.defeatsPerExtraGoblin);
}

void Simulation::reinforce() {
  auto regulars = std::ranges::count(goblins_, false, &Goblin::summoned);
  for (; regulars < regularsDue() && goblins_.size() < kMaxGoblins; ++regulars) {
    const Goblin& goblin = addGoblin(spawnPoint(random_));
    events_.push_back({.what = Happening::GoblinAppeared, .where = goblin.place.now, .goblin = goblin.id});
  }
}

Goblin& Simulation::addGoblin(Vec2 centre) {
  return goblins_.emplace_back(Goblin{
      .id = ++lastId_, .place = Place::at(centre), .lives = tuning_.goblinLives, .fullLives = tuning_.goblinLives});
}

double Simulation::clearanceAt(Vec2 spot) const {
  double least = std::numeric_limits<double>::infinity();
  for (const Player& player : players_) {
    if (!player.down) least = std::min(least, length(player.place.now - spot));
  }
  return least;
}

Vec2 Simulation::spawnPoint(Random& random, std::span<const Vec2> promised) const {
  // The newest few are the ones that may still stand at the edge.
  const auto newcomers = goblins().last(std::min<std::size_t>(goblins_.size(), 8));
  const auto isTaken = [&](Vec2 spot) {
    const auto isNear = [&](Vec2 other) { return length(other - spot) < tuning_.goblinSpacing; };
    return std::ranges::any_of(promised, isNear) ||
           std::ranges::any_of(newcomers, isNear, [](const Goblin& goblin) { return goblin.place.now; });
  };

  Vec2 furthest;
  double mostClearance = -1;
  for (int attempt = 0; attempt < kSpawnAttempts; ++attempt) {
    const Vec2 spot = alongEdge(random.fraction(), tuning_);
    const double clearance = clearanceAt(spot);
    if (clearance >= tuning_.spawnClearance && !isTaken(spot)) return spot;
    if (clearance > mostClearance) {
      mostClearance = clearance;
      furthest = spot;
    }
  }
  return furthest;
}

}  // namespace bombowa::game
