#pragma once

#include "messages/phrase.h"

namespace bombowa::engine::reason {

inline constexpr Message<0> kBadAmount{"bad-amount", "This value is not allowed here.",
                                       "Ta wartość nie jest tu dozwolona."};
inline constexpr Message<0> kInsufficient{"insufficient", "Too few points are left.", "Zostało za mało punktów."};
inline constexpr Message<0> kNoTemp{"no-temp", "This pool takes no temporary points.",
                                    "Ta pula nie przyjmuje punktów tymczasowych."};
inline constexpr Message<0> kNoPractice{"not-allowed",
                                        "This skill has no practice meter. It needs sheet.progress, a tier between the "
                                        "first and the last, and a section that is not excepted.",
                                        "Ta umiejętność nie ma miernika praktyki. Potrzeba sheet.progress, stopnia "
                                        "między pierwszym a ostatnim i sekcji spoza except."};
inline constexpr Message<0> kNoBox{"no-box", "No box is free for this wound.", "Brak wolnej kratki na tę ranę."};
inline constexpr Message<0> kNameExists{"name-exists", "A clock already has this name.",
                                        "Zegar o tej nazwie już istnieje."};
inline constexpr Message<0> kMaxClocks{"max-clocks", "There is no room for another clock.",
                                       "Brak miejsca na kolejny zegar."};
inline constexpr Message<0> kSizeNotAllowed{"size-not-allowed", "The ruleset has no clocks of this size.",
                                            "Zestaw zasad nie ma zegarów o tym rozmiarze."};
inline constexpr Message<0> kWrongTrack{"wrong-track", "This operation is for another kind of track.",
                                        "Ta operacja dotyczy innego rodzaju toru."};
inline constexpr Message<0> kUnknownKind{"unknown-kind", "There is no such kind of wound.",
                                         "Nie ma takiego rodzaju rany."};
inline constexpr Message<0> kUnknownClock{"unknown-clock", "There is no such clock.", "Nie ma takiego zegara."};

}  // namespace bombowa::engine::reason
