#include "front/screen.h"

#include <array>

namespace bombowa::game {
namespace {

// From the hitbox's centre to the top of the art, in map units.
constexpr double kCaptainHeight = 56;
constexpr double kGoblinHeight = 36;

}  // namespace

void Screen::beginRound() {
  keyboard_.releaseAll();
  clock_ = {};
  scene_ = {};
}

bool Screen::advance(double seconds) {
  for (int due = clock_.advance(seconds); due > 0; --due) {
    const std::array inputs{keyboard_.take()};
    scene_.watch(arena_->simulation(), arena_->step(inputs));
  }
  return !scene_.finished();
}

void Screen::draw() {
  const Simulation& simulation = arena_->simulation();
  canvas_.draw(scene_.compose(simulation, clock_.blend()), simulation.tuning().map);
}

std::optional<Vec2> Screen::overHead(scoreboard::EntityId id) const {
  const auto entity = arena_->world().find(id);
  if (!entity) return std::nullopt;
  const Vec2 top =
      arena_->world().centreAt(entity->position) - Vec2{.y = entity->isPlayer() ? kCaptainHeight : kGoblinHeight};
  const View view = viewToFit(canvas_.size(), arena_->simulation().tuning().map);
  const Vec2 pixel = view.origin + top * view.scale;
  return Vec2{.x = pixel.x / canvas_.size().x, .y = pixel.y / canvas_.size().y};
}

}  // namespace bombowa::game
