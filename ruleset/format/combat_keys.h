#pragma once

#include "format/common_keys.h"

// Describes only the part of `combat` that is checked. The rest is accepted unread.
namespace bombowa::ruleset::format {

inline constexpr std::array kHealthKeys{
    oneOf("pool", kId, {"A pool that harm empties.", "Pula, którą opróżniają obrażenia."}),
    oneOf("track", kId, {"A track that harm fills.", "Tor, który zapełniają obrażenia."}),
};
inline constexpr std::array kDamageKindKeys{
    required("default", kId,
             {"The kind of wound that damage usually leaves.", "Rodzaj rany, który zwykle zostawiają obrażenia."}),
    optional("byType", map(kAnyString, kId),
             {"The kind of wound for each type of damage.", "Rodzaj rany dla każdego typu obrażeń."}),
    required("marks", word("per-blow|per-point"),
             {"Whether a blow marks once, or once for each point.",
              "Czy cios zaznacza jedną kratkę, czy po jednej za każdy punkt."}),
};
inline constexpr std::array kCombatKeys{
    required("health", object(kHealthKeys), {"What a character loses when hit.", "Co traci trafiona postać."}),
    optional("damageKinds", object(kDamageKindKeys),
             {"How damage is marked on a wound track.", "Jak zaznacza się obrażenia na torze ran."}),
};

}  // namespace bombowa::ruleset::format
