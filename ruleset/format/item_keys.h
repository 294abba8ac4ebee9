#pragma once

#include "format/field_keys.h"

// Describes only the checked parts of `items` and of an entry's `item`. The rest of both is accepted unread.
namespace bombowa::ruleset::format {

inline constexpr Shape kStoredText = string(0, 4000);
inline constexpr std::array kStoredScalars{kNumber, kStoredText, kBoolean};
inline constexpr Shape kStoredScalar = either(kStoredScalars);
inline constexpr Shape kCells = map(kAnyString, kStoredScalar);

inline constexpr auto kSlotKeys =
    kNamed + std::array{required("count", integer(1, 20), {"How many a character has.", "Ile ma ich postać."})};
inline constexpr auto kStatKeys =
    kNamed + std::array{kTypeKey, optional("promptVisible", kBoolean,
                                           {"Set to false to keep it from the Game Master.",
                                            "Ustaw false, aby nie pokazywać tego Mistrzowi Gry."})};
inline constexpr std::array kStatTypes{kTypes<kStatKeys>[0], kTypes<kStatKeys>[1], kTypes<kStatKeys>[3],
                                       kTypes<kStatKeys>[4], kTypes<kStatKeys>[5]};
inline constexpr Shape kStat = tagged("type", kStatKeys, kStatTypes);
inline constexpr std::array kItemsKeys{
    required("categories", list(kObject<kNamed>, 1, 24), {"The sorts of item.", "Rodzaje przedmiotów."}),
    optional("tags", list(kObject<kNamed>, 0, 48),
             {"Properties that an item can have.", "Właściwości, które może mieć przedmiot."}),
    optional("slots", list(kObject<kSlotKeys>, 0, 12),
             {"Where items are worn or held.", "Gdzie nosi się lub trzyma przedmioty."}),
    optional("stats", list(kStat, 0, 24), {"Values that an item can carry.", "Wartości, które może mieć przedmiot."}),
};

inline constexpr Shape kSlotsTaken = integer(1, 20);
inline constexpr std::array kItemKeys{
    required("category", kId, {"Which sort of item it is.", "Rodzaj tego przedmiotu."}),
    optional("tags", list(kId, 0, 16), {"The properties that it has.", "Właściwości, które ma."}),
    optional("stats", kCells,
             {"Its value for each stat that it has.", "Jego wartość dla każdego parametru, który ma."}),
    optional("slots", map(kAnyString, kSlotsTaken),
             {"How much of each slot it takes while equipped.", "Ile zajmuje w każdym z miejsc po założeniu."}),
    optional(
        "binds", kAnything,
        {"Makes it count as worn only while it is bound.", "Liczy się jako założony tylko wtedy, gdy jest związany."}),
};

}  // namespace bombowa::ruleset::format
