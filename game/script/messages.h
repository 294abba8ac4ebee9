#pragma once

#include "messages/phrase.h"

namespace bombowa::game::fault {

inline constexpr Message<1> kChainTooDeep{
    "hook-depth", "Hooks have set each other off {0} times in a row, so this one was not run. Look for a loop.",
    "Reakcje wywołują się nawzajem zbyt długo (z rzędu: {0}), więc tej nie wykonano. Poszukaj pętli."};
inline constexpr Message<1> kTooManyCommands{
    "hook-limit", "The arena file has run {0} commands in one tick, which is the limit. The rest were skipped.",
    "Plik areny osiągnął limit poleceń w jednym takcie ({0}), więc pozostałych z tego taktu nie wykonano."};
inline constexpr Message<1> kTooMuchWork{"hook-work",
                                         "The arena file's commands have taken {0} steps of work in one tick, so its "
                                         "other scoreboard commands in that tick were not run.",
                                         "Polecenia pliku areny osiągnęły limit kroków pracy w jednym takcie ({0}), "
                                         "więc pozostałych poleceń tablicy wyników z tego taktu nie wykonano."};

}  // namespace bombowa::game::fault
