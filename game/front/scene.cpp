#include "front/scene.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "front/goblin.h"

namespace bombowa::game {
namespace {

constexpr int kEndingTicks = 100;
// A captain is drawn in front of the goblins that touch him, so that he is never lost in a brawl.
constexpr double kCaptainDepthBias = 24;

}  // namespace

void Scene::watch(const Simulation& simulation, std::span<const Event> events) {
  ++ticks_;
  if (simulation.over()) ++ticksOver_;
  for (std::size_t index = 0; index < simulation.players().size(); ++index) {
    captains_[index].watch(simulation.players()[index]);
  }
  effects_.expire(secondsAt(0));
  for (const Event& event : events) effects_.add(event, secondsAt(0));
}

bool Scene::finished() const { return ticksOver_ >= kEndingTicks; }

double Scene::secondsAt(double blend) const { return (ticks_ + blend) / kTicksPerSecond; }

const Sprites& Scene::compose(const Simulation& simulation, double blend) {
  const double seconds = secondsAt(blend);
  // A finished round takes no more steps, so there is nothing to interpolate towards.
  const double stepBlend = simulation.over() ? 1 : blend;
  const auto players = simulation.players();
  sprites_.clear();
  effects_.drawOnFloor(sprites_, seconds);

  goblinsByDepth_.clear();
  for (const Goblin& goblin : simulation.goblins()) goblinsByDepth_.push_back(&goblin);
  std::ranges::stable_sort(goblinsByDepth_, {}, [](const Goblin* goblin) { return goblin->place.now.y; });
  std::vector<std::size_t> playersByDepth(players.size());
  std::iota(playersByDepth.begin(), playersByDepth.end(), 0);
  std::ranges::stable_sort(playersByDepth, {}, [&](std::size_t index) { return players[index].place.now.y; });

  auto next = goblinsByDepth_.begin();
  const auto drawGoblinsAbove = [&](double depth) {
    for (; next != goblinsByDepth_.end() && (*next)->place.now.y < depth; ++next) {
      drawGoblin(sprites_, **next, simulation, stepBlend, seconds);
    }
  };
  for (const std::size_t index : playersByDepth) {
    drawGoblinsAbove(players[index].place.now.y + kCaptainDepthBias);
    captains_[index].draw(sprites_, players[index], stepBlend, seconds);
  }
  drawGoblinsAbove(simulation.tuning().map.y);

  for (const Player& player : players) {
    if (player.boomerang) Captain::drawBoomerang(sprites_, *player.boomerang, stepBlend, seconds);
  }
  effects_.drawInAir(sprites_, seconds);
  return sprites_;
}

}  // namespace bombowa::game
