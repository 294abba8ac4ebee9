#pragma once

#include "front/sprites.h"

// Small flourishes that several things share. A `share` runs from 0 to 1, and at 1 nothing is left to draw.
namespace bombowa::game {

/// The fraction of an animation of `seconds` that has played after `age`.
[[nodiscard]] double progress(double age, double seconds);
[[nodiscard]] double easedOut(double share);

/// Draws copies of a part that fly out from the centre and shrink away.
void scatter(Sprites& sprites, Part part, const Pose& centre, int count, double reach, double share);
void drawRipple(Sprites& sprites, const Pose& centre, double share);
/// Draws the stars that circle a dazed head.
void drawStars(Sprites& sprites, const Pose& centre, const Moment& now);
/// Draws the particles that show where an invisible entity is.
void drawShimmer(Sprites& sprites, const Pose& centre, const Moment& now);

}  // namespace bombowa::game
