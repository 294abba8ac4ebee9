#include "front/captain.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bombowa::game {
namespace {

constexpr double kBootDepth = 21;  // below the hitbox's centre
constexpr double kStridePerUnit = 0.07;
constexpr int kBlinkTicks = 6;
constexpr double kFallTicks = 26;
constexpr double kSpinPerSecond = 24;

double faded(double strength, double ticks) { return std::max(strength - (1 / ticks), 0.0); }

}  // namespace

void Captain::watch(const Player& player) {
  const Vec2 step = player.place.lastStep();
  stride_ += length(step) * kStridePerUnit;
  pace_ += ((length(step) * kTicksPerSecond / player.tuning.speed) - pace_) * 0.25;
  throwing_ = faded(throwing_, 16);
  wincing_ = player.invulnerableTicks == player.tuning.invulnerableTicks ? 1 : faded(wincing_, 36);
  if (player.down) ++ticksDown_;

  if (player.boomerang && wasArmed_) {
    throwing_ = 1;
    face(player.boomerang->heading);
  } else if (throwing_ == 0 && step != Vec2{}) {
    face(step);
  }
  wasArmed_ = !player.boomerang;
}

void Captain::face(Vec2 direction) {
  if (direction.x != 0) side_ = direction.x < 0 ? -1 : 1;
  facesAway_ = direction.y < 0 && direction.x == 0;
}

void Captain::draw(Sprites& sprites, const Player& player, double blend, double seconds) const {
  const Pose ground = Pose{.origin = between(player.place.before, player.place.now, blend)}.moved(0, kBootDepth);
  const Pose feet = ground.scaled(side_, 1);
  if (player.down) {
    drawFallen(sprites, feet, seconds);
    return;
  }
  const bool blinkedOut = (player.invulnerableTicks / kBlinkTicks) % 2 == 1;
  const double stride = stride_ - (length(player.place.lastStep()) * kStridePerUnit * (1 - blend));
  sprites.put(Part::Shadow, ground);
  drawStanding(sprites, player, feet.faded(blinkedOut ? 0.22 : 1), stride, seconds);
}

void Captain::drawStanding(Sprites& sprites, const Player& player, const Pose& feet, double stride,
                           double seconds) const {
  const double swing = std::sin(stride) * pace_;
  const double lift = std::cos(stride) * pace_ * 3.5;
  const double breath = std::sin(seconds * 3) * 0.6;
  const double lean = facesAway_ ? swing * 0.05 : (pace_ * 0.09) + (throwing_ * 0.14) - (wincing_ * 0.22);
  const double squash = wincing_ * wincing_ * 0.16;
  const Pose hips = feet.scaled(1 + squash, 1 - squash).moved(0, -11 - (std::abs(swing) * 2.5));
  const Pose chest = hips.turned(lean).moved(0, -9 + (breath / 2));
  const Pose head = chest.moved(0.5, -26 + breath).turned(swing * 0.04);
  const double flutter = std::sin(seconds * 15) * 0.07 * pace_;

  if (facesAway_) {
    sprites.put(Part::CaptainLeg, hips.moved(-4.5, std::min(swing * 5, 1.0)).scaled(-0.85, 1));
    sprites.put(Part::CaptainLeg, hips.moved(4.5, std::min(-swing * 5, 1.0)).scaled(0.85, 1));
    sprites.put(Part::CaptainArm, chest.moved(-13, -6).turned(0.3).scaled(1, 1 + (swing * 0.2)));
    drawThrowingArm(sprites, player, chest, swing);
    sprites.put(Part::CaptainCapeBack, chest.moved(0, -9).turned(flutter + (swing * 0.06)));
    sprites.put(Part::CaptainHeadBack, head);
    return;
  }
  sprites.put(Part::CaptainCape, chest.moved(-1, -9).turned(0.06 + (pace_ * 0.55) + flutter));
  drawThrowingArm(sprites, player, chest, swing);
  sprites.put(Part::CaptainLeg, hips.moved(4, std::min(-lift, 0.0)).turned(-swing * 0.6));
  sprites.put(Part::CaptainLeg, hips.moved(-5, std::min(lift, 0.0)).turned(swing * 0.6));
  sprites.put(Part::CaptainBody, chest);
  sprites.put(wincing_ > 0 ? Part::CaptainHeadHurt : Part::CaptainHead, head);
  sprites.put(Part::CaptainArm, chest.moved(-12, -4).turned(0.25 - (swing * 0.8) + wincing_));
}

void Captain::drawThrowingArm(Sprites& sprites, const Player& player, const Pose& chest, double swing) const {
  // Armed, he holds it up where it can be seen. Empty-handed, he follows through and then reaches for the catch.
  const double angle = player.boomerang ? -0.75 - (throwing_ * (facesAway_ ? 2 : 0.95)) : -1.25;
  const Pose arm = chest.moved(12, -4).turned(angle + (swing * 0.25));
  if (!player.boomerang) sprites.put(Part::Boomerang, arm.moved(0, 11).turned(2.95).scaled(0.78).moved(-14, -7));
  sprites.put(Part::CaptainArm, arm);
}

void Captain::drawFallen(Sprites& sprites, const Pose& feet, double seconds) const {
  // Thrown into the air, he lands on the seat of his trousers and sees stars.
  const double fall = ticksDown_ == 0 ? 1 : std::min(ticksDown_ / kFallTicks, 1.0);
  const double arc = std::sin(fall * std::numbers::pi);
  const Pose hips = feet.moved(0, -11 + (fall * 7) - (arc * 26)).turned((-0.18 * fall) - (arc * 0.6));
  const Pose chest = hips.moved(0, -9);
  const Pose head = chest.moved(0, -25).turned(-0.2 * fall);

  sprites.put(Part::Shadow, feet.scaled(1.25 - (arc * 0.4)));
  sprites.put(Part::CaptainCape, chest.moved(-2, -9).turned(0.3).scaled(1.1, 0.8));
  sprites.put(Part::CaptainArm, chest.moved(12, -4).turned(-0.5 - (arc * 2)));
  sprites.put(Part::CaptainLeg, hips.moved(8, -1).turned(-1.5 * fall));
  sprites.put(Part::CaptainBody, chest);
  sprites.put(Part::CaptainLeg, hips.moved(0, 2).turned(-1.2 * fall));
  sprites.put(Part::CaptainHeadHurt, head);
  sprites.put(Part::CaptainArm, chest.moved(-12, -4).turned(0.6 + (arc * 2)));
  for (const double third : {0.0, 1.0, 2.0}) {
    const double angle = (seconds * 5) + (third * 2 * std::numbers::pi / 3);
    sprites.put(Part::Spark, head.moved(std::cos(angle) * 25, -30 + (std::sin(angle) * 7)).scaled(0.6 * fall));
  }
}

void Captain::drawBoomerang(Sprites& sprites, const Boomerang& boomerang, double blend, double seconds) {
  const Pose centre{.origin = between(boomerang.place.before, boomerang.place.now, blend)};
  const Pose spinning = centre.turned(seconds * kSpinPerSecond);
  sprites.put(Part::Shadow, centre.moved(0, kBootDepth + 3).scaled(0.65).faded(0.7));
  sprites.put(Part::Whirl, spinning);
  sprites.put(Part::Boomerang, spinning);
}

}  // namespace bombowa::game
