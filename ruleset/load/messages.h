#pragma once

#include "messages/phrase.h"

namespace bombowa::ruleset::problem {

inline constexpr Message<2> kUnknownLayerChosen{"ruleset_layer_unknown",
                                                "The chosen layer {0} does not exist. Layers: {1}.",
                                                "Wybrana warstwa {0} nie istnieje. Warstwy: {1}."};
inline constexpr Message<2> kConflictingLayersChosen{
    "ruleset_layer_conflict", R"(The layers "{0}" and "{1}" conflict, so they cannot be chosen together.)",
    R"(Warstwy "{0}" i "{1}" wykluczają się, więc nie można wybrać ich razem.)"};
inline constexpr Message<2> kLayerSkipped{
    "layer-skipped", R"(The layer "{0}" is skipped in play, because with it the ruleset would break a rule about {1}.)",
    R"(Warstwa "{0}" jest w grze pomijana, bo z nią zestaw zasad łamałby regułę dotyczącą {1}.)", Severity::Warning};

}  // namespace bombowa::ruleset::problem
