#include "front/effects.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "front/goblin.h"
#include "front/particles.h"

namespace bombowa::game {
namespace {

constexpr double kLongestSeconds = 0.9;
// One throw through a summoned horde would otherwise bury the screen.
constexpr std::size_t kMostAtOnce = 200;
constexpr double kRingRadius = 30;

/// An opacity that stays at 1, and fades out over the last quarter of an effect.
double lingering(double share) { return std::min(4 * (1 - share), 1.0); }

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
  sprites.put(Part::PlusOne, label.faded(lingering(rise)));
}

void drawShrug(Sprites& sprites, const Pose& centre, double age) {
  const double share = progress(age, 0.6);
  const Pose chest = centre.moved(0, -14);
  sprites.put(Part::Bubble, chest.scaled(1.1 + (0.6 * easedOut(share))).faded(1 - share));
  sprites.put(Part::Shield, chest.scaled(1.9 - (0.7 * easedOut(progress(age, 0.15)))).faded(lingering(share)));
  scatter(sprites, Part::Spark, chest.scaled(0.6), 10, 130, progress(age, 0.4));
}

void drawHealing(Sprites& sprites, const Pose& centre, double age) {
  for (const double place : {-1.0, 0.0, 1.0}) {
    const double rise = progress(age - (std::abs(place) * 0.12), 0.7);
    sprites.put(Part::Cross, centre.moved(place * 22, -10 - (50 * easedOut(rise))).faded(lingering(rise)));
  }
}

void drawBlast(Sprites& sprites, const Pose& centre, double radius, double age) {
  for (const double delay : {0.0, 0.08}) {
    drawRipple(sprites, centre.scaled(radius / kRingRadius), progress(age - delay, 0.35));
  }
  scatter(sprites, Part::Puff, centre, 16, radius, progress(age, 0.45));
}

void drawLively(Sprites& sprites, const Event& cause, double age) {
  using enum Happening;
  const Pose centre{.origin = cause.where};
  switch (cause.what) {
    case Caught:
      drawRipple(sprites, centre.scaled(0.9), progress(age, 0.22));
      scatter(sprites, Part::Spark, centre.scaled(0.5).turned(0.8), 4, 64, progress(age, 0.25));
      break;
    case GoblinAppeared: scatter(sprites, Part::Puff, centre, 6, 30, progress(age, 0.4)); break;
    case GoblinHit: drawImpact(sprites, centre.turned(cause.goblin + cause.where.x), age); break;
    case GoblinDefeated: drawDefeat(sprites, centre, cause.goblin % 2 == 0 ? 1 : -1, age); break;
    case PlayerHit:
      drawRipple(sprites, centre.scaled(2.2), progress(age, 0.35));
      drawImpact(sprites, centre.scaled(1.2), age);
      break;
    case Shrugged: drawShrug(sprites, centre, age); break;
    case Healed:
    case Revived: drawHealing(sprites, centre, age); break;
    case Dashed: scatter(sprites, Part::Puff, centre.moved(0, 16).scaled(0.8, 0.5), 6, 44, progress(age, 0.35)); break;
    case Acted: drawRipple(sprites, centre.moved(0, 20).scaled(1.5, 0.6), progress(age, 0.4)); break;
    case Burst: drawBlast(sprites, centre, cause.radius, age); break;
    case Froze: drawRipple(sprites, centre.scaled(12), progress(age, 0.5)); break;
    default: break;
  }
}

/// Draws an effect for reduced motion, as a sign that stands still and fades.
void drawCalmly(Sprites& sprites, const Event& cause, double age) {
  using enum Happening;
  const Pose sign = Pose{.origin = cause.where}.faded(lingering(progress(age, 0.6)));
  switch (cause.what) {
    case GoblinDefeated: sprites.put(Part::PlusOne, sign.moved(0, -20)); break;
    case PlayerHit: sprites.put(Part::Burst, sign); break;
    case Shrugged: sprites.put(Part::Shield, sign.moved(0, -14).scaled(1.2)); break;
    case Healed:
    case Revived: sprites.put(Part::Cross, sign.moved(0, -60).scaled(1.4)); break;
    case Burst: sprites.put(Part::Ring, sign.scaled(cause.radius / kRingRadius)); break;
    default: break;
  }
}

}  // namespace

void Effects::add(const Event& event, double seconds) {
  const bool ofTheHorde = event.what == Happening::GoblinAppeared || event.what == Happening::GoblinHit ||
                          event.what == Happening::GoblinDefeated;
  if (playing_.size() < (ofTheHorde ? kMostAtOnce : 2 * kMostAtOnce)) {
    playing_.push_back({.cause = event, .start = seconds});
  }
}

void Effects::expire(double seconds) {
  std::erase_if(playing_, [&](const Effect& effect) { return seconds - effect.start > kLongestSeconds; });
}

void Effects::drawOnFloor(Sprites& sprites, const Moment& now) const {
  for (const auto& [cause, start] : playing_) {
    if (cause.what != Happening::GoblinAppeared) continue;
    const double share = progress(now.seconds - start, kLongestSeconds);
    sprites.put(Part::Portal, Pose{.origin = cause.where}.moved(0, 14).scaled(1 - std::pow(share, 4)));
  }
}

void Effects::drawInAir(Sprites& sprites, const Moment& now) const {
  for (const auto& [cause, start] : playing_) (now.calm ? drawCalmly : drawLively)(sprites, cause, now.seconds - start);
}

}  // namespace bombowa::game
