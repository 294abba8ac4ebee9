#include "front/goblin.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "front/particles.h"

namespace bombowa::game {
namespace {

constexpr double kSoleDepth = 18;  // below the hitbox's centre
constexpr double kStridePerSecond = 9;
constexpr double kRecoilTicks = 14;
constexpr double kThawTicks = 30;
// In a larger crowd no limb can be made out, so each goblin is one sprite in place of nine.
constexpr std::size_t kMostPuppets = 300;
constexpr double kMenaceDistance = 130;  // the club starts to rise this far from a player

struct Hide {
  Part head, ear, body, arm, club, leg;
};

constexpr Hide kGreen{.head = Part::GoblinHead,
                      .ear = Part::GoblinEar,
                      .body = Part::GoblinBody,
                      .arm = Part::GoblinArm,
                      .club = Part::GoblinClub,
                      .leg = Part::GoblinLeg};
constexpr Hide kRed{.head = Part::GoblinHeadRed,
                    .ear = Part::GoblinEarRed,
                    .body = Part::GoblinBodyRed,
                    .arm = Part::GoblinArmRed,
                    .club = Part::GoblinClubRed,
                    .leg = Part::GoblinLegRed};

struct Gait {
  double swing = 0;   // of the legs, -1 to 1
  double lift = 0;    // a quarter of a cycle ahead of the swing
  double menace = 0;  // 0 club low to 1 club high
  double droop = 0;   // of the ears, in radians
};

void drawPuppet(Sprites& sprites, const Hide& hide, const Pose& feet, const Gait& gait) {
  const Pose hips = feet.moved(0, -7.5 - (std::abs(gait.swing) * 1.8));
  const Pose chest = hips.turned(0.06 + (gait.swing * 0.07)).moved(0, -7);
  const Pose head = chest.moved(1.5, -17).turned(gait.lift * 0.07);
  const double flap = gait.droop + (gait.swing * gait.lift * 0.4);

  sprites.put(hide.leg, hips.moved(3.5, std::min(-gait.lift * 2.5, 0.0)).turned(-gait.swing * 0.6));
  sprites.put(hide.leg, hips.moved(-4.5, std::min(gait.lift * 2.5, 0.0)).turned(gait.swing * 0.6));
  sprites.put(hide.ear, head.moved(12, -2).turned(flap).scaled(0.8, 1));
  sprites.put(hide.ear, head.moved(-13, -2).scaled(-1, 1).turned(flap));
  sprites.put(hide.club, chest.moved(9, -3).turned(-0.35 - (gait.menace * 0.6) + (gait.swing * 0.2)));
  sprites.put(hide.body, chest);
  sprites.put(hide.arm, chest.moved(-8, -4).turned(0.4 - (gait.swing * 0.55)));
  sprites.put(hide.head, head);
}

/// Draws a wounded goblin's remaining lives as dots over its head, if it began with more than two.
void drawPips(Sprites& sprites, const Pose& ground, const Goblin& goblin) {
  constexpr int kMostPips = 8;
  if (goblin.fullLives <= 2 || goblin.lives == goblin.fullLives) return;
  const int pips = std::min(goblin.lives, kMostPips);
  for (int pip = 0; pip < pips; ++pip) sprites.put(Part::Pip, ground.moved((pip * 8) - ((pips - 1) * 4), -60));
}

}  // namespace

void drawGoblin(Sprites& sprites, const Goblin& goblin, const Simulation& simulation, double opacity,
                const Moment& now) {
  const Vec2 centre = now.on(goblin.place);
  const Vec2 toPlayer = simulation.nearestPlayer(centre) - centre;
  // With nobody left to chase, they turn to where the captain fell and dance.
  const bool gloating = simulation.over();
  const Vec2 gaze = gloating ? simulation.players().front().place.now - centre : toPlayer;
  const bool red = goblin.invulnerableTicks > 0;
  const bool frozen = simulation.frozenTicks() > 0;

  // The id keeps a crowd from marching in step.
  const double stride = (frozen ? 0 : now.seconds * kStridePerSecond) + (goblin.id * 2.4);
  const double sinceHit = simulation.tuning().goblinInvulnerableTicks - goblin.invulnerableTicks + now.blend;
  const double recoil = red && !gloating ? std::clamp(1 - (sinceHit / kRecoilTicks), 0.0, 1.0) : 0;
  const double hop = gloating && !now.calm ? std::abs(std::sin(stride)) * 7 : 0;
  const Pose ground = Pose{.origin = centre, .opacity = opacity}.moved(0, kSoleDepth);
  const Pose feet = ground.moved(0, -hop).scaled(gaze.x < 0 ? -1 : 1, 1);

  if (simulation.goblins().size() > kMostPuppets) {
    sprites.put(red ? Part::GoblinWholeRed : Part::GoblinWhole, feet.turned(std::sin(stride) * 0.09));
  } else {
    Hide hide = red ? kRed : kGreen;
    if (!red && goblin.lives < goblin.fullLives) hide.head = Part::GoblinHeadWounded;
    const Pose reeling = feet.turned(-recoil * 0.45).scaled(1 + (recoil * 0.25), 1 - (recoil * 0.2));
    const double nearness = toPlayer == Vec2{} && !gloating ? 0 : 2 - (2 * length(toPlayer) / kMenaceDistance);
    sprites.put(Part::Shadow, ground.scaled(0.85));
    drawPuppet(sprites, hide, reeling,
               {.swing = std::sin(stride),
                .lift = std::cos(stride),
                .menace = std::clamp(nearness, 0.0, 1.0),
                .droop = red ? 0.55 : 0});
    if (recoil > 0.4 && !now.calm) sprites.put(Part::GoblinWholeFlash, reeling.faded((recoil - 0.4) * 4));
    if (red) drawStars(sprites, ground.moved(0, -50).scaled(0.75), now);
    drawPips(sprites, ground, goblin);
  }
  if (frozen) sprites.put(Part::Ice, ground.faded(std::min(simulation.frozenTicks() / kThawTicks, 1.0)));
}

void drawTumblingGoblin(Sprites& sprites, const Pose& centre) {
  drawPuppet(sprites, kRed, centre.moved(0, kSoleDepth), {.swing = 1, .menace = 1, .droop = -0.5});
}

}  // namespace bombowa::game
