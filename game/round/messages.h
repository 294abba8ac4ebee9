#pragma once

#include "messages/phrase.h"

namespace bombowa::game::fault {

inline constexpr Message<1> kPlayerCount{"bad-players", "A round takes from 1 to {0} players.",
                                         "Liczba graczy w rundzie musi wynosić od 1 do {0}."};
inline constexpr Message<1> kPlayerTwice{"bad-players", "The character {0} cannot be two players at once.",
                                         "Postać {0} nie może być naraz dwoma graczami."};
inline constexpr Message<0> kFileDropped{
    "arena-dropped", "The arena file does not fit the table's new ruleset, so this round goes on without it.",
    "Plik areny nie pasuje do nowego zestawu zasad przy stole, więc ta runda toczy się bez niego."};

}  // namespace bombowa::game::fault
