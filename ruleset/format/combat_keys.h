#pragma once

#include "format/common_keys.h"

// Only the part of `combat` that is checked. The rest of it is opaque.
namespace bombowa::ruleset::format {

inline constexpr std::array kHealthKeys{
    oneOf("pool", kId, "A pool that harm empties."),
    oneOf("track", kId, "A track that harm fills."),
};
inline constexpr std::array kDamageKindKeys{
    required("default", kId, "The kind of wound that damage usually leaves."),
    optional("byType", map(kAnyString, kId), "The kind of wound for each type of damage."),
    required("marks", word("per-blow|per-point"), "Whether a blow marks once, or once for each point."),
};
inline constexpr std::array kCombatKeys{
    required("health", object(kHealthKeys), "What a character loses when hit."),
    optional("damageKinds", object(kDamageKindKeys), "How damage is marked on a wound track."),
};

}  // namespace bombowa::ruleset::format
