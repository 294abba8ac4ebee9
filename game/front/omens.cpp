#include "front/omens.h"

#include <algorithm>
#include <cmath>

#include "front/particles.h"

namespace bombowa::game {
namespace {

constexpr double kOmenFadePerTick = 0.1;
// Marks closer than this count as one mark that moved: a summon with relative coordinates follows the player.
constexpr double kSameOmenDistance = 24;

}  // namespace

void Omens::watch(std::span<const Vec2> due) {
  for (Omen& omen : shown_) omen.due = false;
  for (const Vec2 where : due) {
    const auto isIt = [&](const Omen& omen) { return !omen.due && length(omen.where - where) < kSameOmenDistance; };
    const auto known = std::ranges::find_if(shown_, isIt);
    Omen& omen = known != shown_.end() ? *known : shown_.emplace_back();
    omen.where = where;
    omen.due = true;
  }
  for (Omen& omen : shown_) {
    omen.strength = std::min(omen.strength + (omen.due ? kOmenFadePerTick : -kOmenFadePerTick), 1.0);
  }
  std::erase_if(shown_, [](const Omen& omen) { return omen.strength <= 0; });
}

void Omens::draw(Sprites& sprites, const Moment& now) const {
  const double beat = now.calm ? 0 : std::sin(now.seconds * 6);
  for (const auto& [where, strength, due] : shown_) {
    const Pose spot{.origin = where, .opacity = strength};
    sprites.put(Part::Portal, spot.moved(0, 14).scaled(easedOut(strength) * (0.7 + (beat * 0.06))).faded(0.85));
    sprites.put(Part::Omen, spot.moved(0, -8 + (beat * 2)));
  }
}

}  // namespace bombowa::game
