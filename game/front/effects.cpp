#include "front/effects.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "front/goblin.h"

namespace bombowa::game {
namespace {

constexpr double kLongestSeconds = 0.9;
// One throw through a summoned horde would otherwise bury the screen.
constexpr std::size_t kMostAtOnce = 200;

/// How far into something that lasts this long, from 0 to 1.
double progress(double age, double seconds) { return std::clamp(age / seconds, 0.0, 1.0); }
double easedOut(double share) { return 1 - ((1 - share) * (1 - share)); }

/// Copies of a part that fly out from the centre and shrink away.
void scatter(Sprites& sprites, Part part, const Pose& centre, int count, double reach, double share) {
  if (share >= 1) return;
  for (int index = 0; index < count; ++index) {
    const double distance = reach * (index % 2 == 0 ? 1 : 0.7) * (0.3 + (0.7 * easedOut(share)));
    const Pose ray = centre.turned(2 * std::numbers::pi * index / count);
    sprites.put(part, ray.moved(distance, 0).turned(share * 2).scaled(1 - (share * share)));
  }
}

void drawImpact(Sprites& sprites, const Pose& centre, double age) {
  const double flash = progress(age, 0.14);
  if (flash < 1) sprites.put(Part::Burst, centre.scaled(0.6 + (0.5 * flash)).faded(1 - (flash * flash)));
  scatter(sprites, Part::Spark, centre.scaled(0.7), 6, 70, progress(age, 0.35));
}

void drawDefeat(Sprites& sprites, const Pose& centre, double side, double age) {
  const double flight = progress(age, 0.5);
  if (flight < 1) {
    const Pose flung = centre.moved(side * 44 * flight, -46 * std::sin(flight * 2.4));
    drawTumblingGoblin(sprites, flung.turned(side * flight * 7).scaled(1 - (flight * flight * flight)));
  }
  scatter(sprites, Part::Puff, centre, 7, 40, progress(age, 0.5));
  const double rise = progress(age, kLongestSeconds);
  const Pose label = centre.moved(0, -18 - (30 * easedOut(rise))).scaled(easedOut(progress(age, 0.15)));
  sprites.put(Part::PlusOne, label.faded(std::min(4 * (1 - rise), 1.0)));
}

void drawRipple(Sprites& sprites, const Pose& centre, double share) {
  if (share < 1) sprites.put(Part::Ring, centre.scaled(0.3 + (0.7 * easedOut(share))).faded(1 - share));
}

}  // namespace

void Effects::add(const Event& event, double seconds) {
  if (playing_.size() < kMostAtOnce) playing_.push_back({.cause = event, .start = seconds});
}

void Effects::expire(double seconds) {
  std::erase_if(playing_, [&](const Effect& effect) { return seconds - effect.start > kLongestSeconds; });
}

void Effects::drawOnFloor(Sprites& sprites, double seconds) const {
  for (const auto& [cause, start] : playing_) {
    if (cause.what != Happening::GoblinAppeared) continue;
    const double share = progress(seconds - start, kLongestSeconds);
    sprites.put(Part::Portal, Pose{.origin = cause.where}.moved(0, 14).scaled(1 - std::pow(share, 4)));
  }
}

void Effects::drawInAir(Sprites& sprites, double seconds) const {
  for (const auto& [cause, start] : playing_) {
    const double age = seconds - start;
    const Pose centre{.origin = cause.where};
    switch (cause.what) {
      default: break;
      case Happening::Caught: drawRipple(sprites, centre.scaled(0.7), progress(age, 0.2)); break;
      case Happening::GoblinAppeared: scatter(sprites, Part::Puff, centre, 6, 30, progress(age, 0.4)); break;
      case Happening::GoblinHit: drawImpact(sprites, centre.turned(cause.goblin + start), age); break;
      case Happening::GoblinDefeated: drawDefeat(sprites, centre, cause.goblin % 2 == 0 ? 1 : -1, age); break;
      case Happening::PlayerHit:
        drawRipple(sprites, centre.scaled(2.2), progress(age, 0.35));
        drawImpact(sprites, centre.scaled(1.2), age);
        break;
    }
  }
}

}  // namespace bombowa::game
