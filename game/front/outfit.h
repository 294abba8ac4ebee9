#pragma once

#include <array>
#include <cstddef>

#include "front/parts.h"

namespace bombowa::game {

/// The parts that give a player their look.
struct Outfit {
  Part head, headHurt, headBack, body, arm, leg, cape, capeBack, boomerang, trail;
};

inline constexpr std::array kOutfits{
    Outfit{Part::CaptainHead, Part::CaptainHeadHurt, Part::CaptainHeadBack, Part::CaptainBody, Part::CaptainArm,
           Part::CaptainLeg, Part::CaptainCape, Part::CaptainCapeBack, Part::Boomerang, Part::Trail},
    Outfit{Part::PilotHead, Part::PilotHeadHurt, Part::PilotHeadBack, Part::PilotBody, Part::PilotArm, Part::PilotLeg,
           Part::PilotCape, Part::PilotCapeBack, Part::PilotBoomerang, Part::PilotTrail},
};

[[nodiscard]] constexpr const Outfit& outfitOf(std::size_t player) { return kOutfits.at(player % kOutfits.size()); }

}  // namespace bombowa::game
