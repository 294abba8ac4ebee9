#pragma once

#include "messages/phrase.h"

namespace bombowa::ruleset::problem {

inline constexpr Message<1> kReservedId{"reserved-id", "Marinara keeps the id {0} for itself. Choose another.",
                                        "Marinara zastrzega identyfikator {0} dla siebie. Wybierz inny."};
inline constexpr Message<1> kNoRowPools{"no-row-pools",
                                        R"(The list {0} has no "pools", so its rows cannot be restored.)",
                                        R"(Lista {0} nie ma klucza "pools", więc jej wierszy nie da się odnawiać.)"};
inline constexpr Message<2> kGuidanceTooLong{"text-length",
                                             "The two texts have {0} characters together, but may have at most {1}.",
                                             "Łączna długość obu tekstów to {0}, a może wynosić najwyżej {1}."};
inline constexpr Message<2> kRemovesComparedValue{
    "layer-removes-compared", R"({0} cannot be removed, because the hideWhen of "{1}" compares with it.)",
    R"(Nie można usunąć wartości {0}, bo porównuje się z nią hideWhen w "{1}".)"};
inline constexpr Message<1> kRemovesEveryValue{"layer-removes-all", R"(This would leave "{0}" with no value.)",
                                               R"(Pole "{0}" zostałoby bez żadnej wartości.)"};
inline constexpr Message<2> kRemovesDefault{
    "layer-removes-default",
    R"(This removes {0}, the default of "{1}". Give the layer a default from the values that remain.)",
    R"(To usuwa {0}, wartość domyślną pola "{1}". Podaj w warstwie default spośród pozostałych wartości.)"};
inline constexpr Message<0> kMixedLadder{
    "ladder-shape", "All steps must have the same shape: dc, or dc and divide, or successes and target.",
    "Wszystkie szczeble muszą mieć tę samą formę: dc, albo dc i divide, albo successes i target."};
inline constexpr Message<3> kWrongStepShape{"ladder-shape", R"(A step of the kind "{0}" needs "{1}", not "{2}".)",
                                            R"(Szczebel w mechanice "{0}" wymaga klucza "{1}", a nie "{2}".)"};
inline constexpr Message<1> kDraftKey{
    "draft-key", R"("{0}" is known only from a draft of the format, so Marinara may refuse it.)",
    R"(Klucz "{0}" jest znany tylko z roboczej wersji formatu, więc Marinara może go odrzucić.)", Severity::Warning};
inline constexpr Message<0> kRestCannotWound{
    "rest-cannot-wound",
    R"(A rest only heals a wound track, so this does nothing. To heal, use a negative const, or "to".)",
    "Odpoczynek tylko leczy tor ran, więc to nic nie robi. Aby leczyć, użyj ujemnego const albo klucza \"to\".",
    Severity::Warning};

}  // namespace bombowa::ruleset::problem
