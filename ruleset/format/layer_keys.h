#pragma once

#include "format/dice_keys.h"
#include "format/limits.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kLayerGuidanceKeys{
    optional("guidance", safe(kMostLayerGuidance),
             {"Text added to the guidance on checks.", "Tekst dodawany do wskazówek o testach."}),
    optional("worldGuidance", safe(kMostLayerGuidance),
             {"Text added to the guidance on making the world.", "Tekst dodawany do wskazówek o tworzeniu świata."}),
};
inline constexpr std::array kNarrowingKeys{
    required("id", kId, {"The enum field to narrow.", "Pole wyboru do zawężenia."}),
    required("removeValues", list(kEnumValue, 1, 40),
             {"The values that are no longer on offer.", "Wartości, które przestają być dostępne."}),
    optional("default", kShortString, {"Its default under this layer.", "Jego wartość domyślna w tej warstwie."}),
};
/// The keys of a ladder step under any kind of resolution. A later rule checks that they suit the ruleset's kind.
inline constexpr std::array kLayerStepKeys{
    kStepLabelKey,  optional("dc", kTargetShiftKey.shape, {"Its difficulty.", "Jego trudność."}),
    kDivideKey,     kSuccessesKey.as(Presence::Optional),
    kStepTargetKey,
};
inline constexpr std::array kHideEntryKeys{
    required("filter", kId, {"The catalog's filter that decides.", "Filtr katalogu, który o tym decyduje."}),
    oneOf("above", kNumber, {"Hide entries with a greater number.", "Ukryj wpisy z większą liczbą."}),
    oneOf("below", kNumber, {"Hide entries with a smaller number.", "Ukryj wpisy z mniejszą liczbą."}),
    oneOf("equals", kShortString, {"Hide entries with this text or tag.", "Ukryj wpisy z tym tekstem lub tagiem."}),
    oneOf("notIn", list(kShortString, 1, 24),
          {"Hide entries with none of these texts or tags.", "Ukryj wpisy bez żadnego z tych tekstów lub tagów."}),
};
inline constexpr std::array kLayerCatalogKeys{
    required("id", kId, {"The catalog in which entries are hidden.", "Katalog do przerzedzenia."}),
    required("hide", object(kHideEntryKeys), {"Which of its entries to hide.", "Które jego wpisy ukryć."}),
};
inline constexpr std::array kLayerCurrencyKeys{
    someOf("removeUnits", list(kId, 1, 60), {"The coins that go out of use.", "Monety, które wychodzą z użycia."}),
    someOf("removeFamilies", list(kId, 1, 6),
           {"The whole currencies that go out of use.", "Całe waluty, które wychodzą z użycia."}),
};
inline constexpr auto kLayerKeys =
    kNamed +
    std::array{
        optional("summary", safe(300), {"Tells a player what choosing it does.", "Mówi graczowi, co daje jej wybór."}),
        optional("conflicts", list(kId, 0, 12),
                 {"The layers that cannot be chosen with it.", "Warstwy, których nie można wybrać razem z nią."}),
        optional("gm", object(kLayerGuidanceKeys),
                 {"More guidance for the Game Master.", "Dodatkowe wskazówki dla Mistrza Gry."}),
        optional("fields", list(kObject<kNarrowingKeys>, 0, 24),
                 {"Enum fields that lose values.", "Pola wyboru, które tracą wartości."}),
        optional("difficultyLadder", list(kObject<kLayerStepKeys>, 1, 12),
                 {"Takes the place of the usual ladder.", "Zastępuje zwykłą drabinę trudności."}),
        optional("catalogs", list(kObject<kLayerCatalogKeys>, 0, 24),
                 {"Catalog entries to hide.", "Wpisy katalogów do ukrycia."}),
        optional("currencies", object(kLayerCurrencyKeys), {"Money to take away.", "Pieniądze do wycofania."})
            .since(64)
            .notSimulated(),
        optional("items", kOpaqueObject, {"Changes to markets and loot.", "Zmiany w handlu i łupach."})
            .since(813)
            .unchecked(),
    };

}  // namespace bombowa::ruleset::format
