#include "front/omens.h"

#include <algorithm>
#include <cmath>

#include "front/particles.h"

namespace bombowa::game {
namespace {

constexpr double kOmenFadePerTick = 0.1;

bool oneHitFromADefeat(const Simulation& simulation) {
  int damage = 0;
  for (const Player& player : simulation.players()) damage = std::max(damage, player.tuning.damage);
  return !simulation.over() && std::ranges::any_of(simulation.goblins(), [&](const Goblin& goblin) {
    return !goblin.summoned && goblin.lives <= damage;
  });
}

}  // namespace

void Omens::watch(const Simulation& simulation, std::ptrdiff_t summonsImpending) {
  const bool looming = summonsImpending > 0 || oneHitFromADefeat(simulation);
  const std::vector<Vec2> due = looming ? simulation.omens(summonsImpending) : std::vector<Vec2>{};
  for (const Vec2 where : due) {
    if (!std::ranges::contains(shown_, where, &Omen::where)) shown_.push_back({.where = where});
  }
  for (auto& [where, strength] : shown_) {
    strength = std::min(strength + (std::ranges::contains(due, where) ? kOmenFadePerTick : -kOmenFadePerTick), 1.0);
  }
  std::erase_if(shown_, [](const Omen& omen) { return omen.strength <= 0; });
}

void Omens::draw(Sprites& sprites, const Moment& now) const {
  const double beat = now.calm ? 0 : std::sin(now.seconds * 6);
  for (const auto& [where, strength] : shown_) {
    const Pose spot{.origin = where, .opacity = strength};
    sprites.put(Part::Portal, spot.moved(0, 14).scaled(easedOut(strength) * (0.7 + (beat * 0.06))).faded(0.85));
    sprites.put(Part::Omen, spot.moved(0, -8 + (beat * 2)));
  }
}

}  // namespace bombowa::game
