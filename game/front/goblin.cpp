#include "front/goblin.h"

#include <algorithm>
#include <cmath>

namespace bombowa::game {
namespace {

constexpr double kSoleDepth = 18;  // below the hitbox's centre
constexpr double kStridePerSecond = 9;
constexpr double kRecoilTicks = 14;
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
  double lift = 0;    // a quarter of a cycle ahead of it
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

}  // namespace

void drawGoblin(Sprites& sprites, const Goblin& goblin, const Simulation& simulation, double blend, double seconds) {
  const Tuning& tuning = simulation.tuning();
  const Vec2 centre = between(goblin.place.before, goblin.place.now, blend);
  const Vec2 toPlayer = simulation.nearestPlayer(centre) - centre;
  // With nobody left to chase, they turn to where the captain fell and dance.
  const bool gloating = simulation.over();
  const Vec2 gaze = gloating ? simulation.players().front().place.now - centre : toPlayer;
  const bool red = goblin.invulnerableTicks > 0;

  Hide hide = red ? kRed : kGreen;
  if (!red && goblin.lives < goblin.fullLives) hide.head = Part::GoblinHeadWounded;

  // The id keeps a crowd from marching in step.
  const double stride = (seconds * kStridePerSecond) + (goblin.id * 2.4);
  const double sinceHit = tuning.goblinInvulnerableTicks - goblin.invulnerableTicks + blend;
  const double recoil = red && !gloating ? std::max(1 - (sinceHit / kRecoilTicks), 0.0) : 0;
  const double hop = gloating ? std::abs(std::sin(stride)) * 7 : 0;

  const Pose ground = Pose{.origin = centre}.moved(0, kSoleDepth);
  const Pose feet = ground.moved(0, -hop).scaled(gaze.x < 0 ? -1 : 1, 1).turned(-recoil * 0.45);
  sprites.put(Part::Shadow, ground.scaled(0.85));
  drawPuppet(sprites, hide, feet.scaled(1 + (recoil * 0.25), 1 - (recoil * 0.2)),
             {.swing = std::sin(stride),
              .lift = std::cos(stride),
              .menace = std::clamp(2 - (2 * length(toPlayer) / kMenaceDistance), 0.0, 1.0),
              .droop = red ? 0.55 : 0});
}

void drawTumblingGoblin(Sprites& sprites, const Pose& centre) {
  drawPuppet(sprites, kRed, centre.moved(0, kSoleDepth), {.swing = 1, .menace = 1, .droop = -0.5});
}

}  // namespace bombowa::game
