#include "front/flight.h"

#include <cstddef>

namespace bombowa::game {
namespace {

constexpr std::size_t kTrailTicks = 11;
constexpr double kTrailPartLength = 20;
constexpr double kSpinPerSecond = 24;
constexpr double kFlyingHeight = 24;

}  // namespace

void Flight::watch(const std::optional<Boomerang>& boomerang) {
  if (!boomerang) {
    path_.clear();
    return;
  }
  path_.insert(path_.begin(), boomerang->place.before);
  if (path_.size() > kTrailTicks) path_.pop_back();
}

void Flight::draw(Sprites& sprites, const std::optional<Boomerang>& boomerang, const Moment& now) const {
  if (!boomerang) return;
  const Pose centre{.origin = now.on(boomerang->place)};
  sprites.put(Part::Shadow, centre.moved(0, kFlyingHeight).scaled(0.65).faded(0.7));

  Vec2 from = centre.origin;
  for (std::size_t age = 0; age < path_.size() && !now.calm; ++age) {
    const Vec2 along = path_[age] - from;
    if (along == Vec2{}) continue;
    const double left = 1 - ((static_cast<double>(age) + now.blend) / kTrailTicks);
    const Vec2 across = Vec2{.x = -along.y, .y = along.x} * (1.2 * left / length(along));
    sprites.put(outfit_->trail,
                {.origin = from, .right = along * (1 / kTrailPartLength), .down = across, .opacity = left});
    from = path_[age];
  }

  const Pose spinning = centre.turned(now.seconds * kSpinPerSecond);
  sprites.put(Part::Whirl, spinning);
  sprites.put(outfit_->boomerang, spinning);
}

}  // namespace bombowa::game
