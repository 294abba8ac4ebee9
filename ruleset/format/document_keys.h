#pragma once

#include "format/catalog_keys.h"
#include "format/combat_keys.h"
#include "format/items_keys.h"
#include "format/layer_keys.h"
#include "format/resolution_keys.h"
#include "format/rest_keys.h"
#include "format/sheet_keys.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kLicenseKeys{
    optional("spdx", string(0, 64), {"The licence's SPDX identifier.", "Identyfikator SPDX licencji."}),
    optional("attribution", string(0, 4000),
             {"The credit that the licence asks for.", "Informacja o autorstwie, której wymaga licencja."}),
};
inline constexpr std::array kCoverageKeys{
    required("summary", safe(400),
             {"What the ruleset covers, in a few sentences.", "Co obejmuje zestaw zasad, w kilku zdaniach."}),
    optional("checks", kBoolean, {"It has rules for checks.", "Ma zasady testów."}).otherwise("false"),
    optional("saves", kBoolean, {"It has rules for saves.", "Ma zasady rzutów obronnych."}).otherwise("false"),
    optional("sheet", kBoolean, {"It has a character sheet.", "Ma kartę postaci."}).otherwise("false"),
    optional("resources", kBoolean, {"It has things to spend.", "Ma zasoby do wydawania."}).otherwise("false"),
    optional("rests", kBoolean, {"It has rules for resting.", "Ma zasady odpoczynku."}).otherwise("false"),
    optional("combat", kBoolean, {"It has rules for fights.", "Ma zasady walki."}).otherwise("false"),
};

inline constexpr std::array kSummaryListKeys{
    required("list", kId, {"The list to show.", "Lista do pokazania."}),
    required("nameColumn", kId, {"The column that each row is known by.", "Kolumna, po której rozpoznaje się wiersz."}),
    optional("columns", list(kId, 1, 3), {"Further cells to show.", "Dalsze komórki do pokazania."}).since(37),
    optional("groupBy", kId, {"The column that sorts rows into groups.", "Kolumna, która dzieli wiersze na grupy."}),
    optional("onlyWhen", kId,
             {"A boolean column; only ticked rows are shown.", "Kolumna logiczna; widać tylko zaznaczone wiersze."}),
};
inline constexpr std::array kSummaryKeys{
    optional("fields", list(kId, 0, 24), {"The fields to show.", "Pola do pokazania."}),
    optional("derived", list(kId, 0, 24), {"The derived values to show.", "Wartości pochodne do pokazania."}),
    optional("lists", list(kObject<kSummaryListKeys>, 0, 8), {"The lists to show.", "Listy do pokazania."}),
};
inline constexpr Shape kSummary = object(kSummaryKeys).named("summary");
inline constexpr std::array kGameMasterKeys{
    required(
        "checkGuidance", safe(1500),
        {"Tells the Game Master when and how to ask for a check.", "Mówi Mistrzowi Gry, kiedy i jak prosić o test."}),
    optional("sheetGuidance", safe(1500),
             {"Tells the Game Master how to use the sheets.", "Mówi Mistrzowi Gry, jak korzystać z kart."}),
    optional("worldGuidance", safe(1500), {"Steers the making of the world.", "Kieruje tworzeniem świata."}).since(25),
    optional("opposition", word("engine|game-master"),
             {"Who decides what opponents do.", "Kto decyduje, co robią przeciwnicy."})
        .otherwise(R"("engine")")
        .since(774),
    optional("sheetSummary", kSummary,
             {"What else the Game Master sees of each character.", "Co jeszcze Mistrz Gry widzi z każdej postaci."}),
    optional("diceless", kBoolean, {"Plays without any checks.", "Gra bez żadnych testów."}).since(829).notSimulated(),
};

inline constexpr Shape kClockSize = integer(2, 12);
inline constexpr std::array kClockKeys{
    optional(
        "sizes", list(kClockSize, 1, 6),
        {"The numbers of segments on offer; otherwise 4, 6 and 8.", "Dostępne liczby segmentów; domyślnie 4, 6 i 8."})
        .otherwise("[4, 6, 8]"),
    optional("max", integer(1, 12),
             {"The most clocks at one time; otherwise 8.", "Ile najwyżej zegarów może być naraz; domyślnie 8."})
        .otherwise("8"),
    optional("text", safe(400),
             {"Tells the Game Master what clocks are for.", "Mówi Mistrzowi Gry, do czego służą zegary."}),
};

inline constexpr std::array kFromMemberKeys{
    required("field", kId, {"The party's number field that is worked out.", "Wyliczane pole liczbowe drużyny."}),
    oneOf("count", kTrue, {"Makes it the number of characters.", "Wpisuje w nie liczbę postaci."}),
    oneOf("sum", kId,
          {"Makes it the total of this field over the characters.",
           "Wpisuje w nie sumę tego pola ze wszystkich postaci."}),
};
inline constexpr std::array kPartyAdvancementKeys{
    optional("fields", list(kId, 0, 24), kAdvancementKeys[0].help),
    kAdvancementTextKey,
};
inline constexpr std::array kPartyKeys{
    required("label", kLabel, {"The title of the party's sheet.", "Tytuł karty drużyny."}),
    optional("fields", list(kField, 0, 160),
             {"Values that the whole party shares.", "Wartości wspólne dla całej drużyny."}),
    optional("pools", list(kPool, 0, 60), {"Points that the whole party shares.", "Punkty wspólne dla całej drużyny."}),
    optional("lists", list(kObject<kPartyListKeys>, 0, 12),
             {"Tables that the whole party shares.", "Tabele wspólne dla całej drużyny."})
        .since(163),
    kBuilderKey.since(163),
    optional("fromMembers", list(kObject<kFromMemberKeys>, 1, 8),
             {"Fields worked out from the characters.", "Pola wyliczane na podstawie postaci."})
        .since(163),
    optional("advancement", object(kPartyAdvancementKeys),
             {"Lasting changes that the Game Master may make.", "Trwałe zmiany, które może wprowadzać Mistrz Gry."}),
    optional("summary", kSummary,
             {"What the Game Master sees of it; otherwise every field.",
              "Co widzi z niej Mistrz Gry; domyślnie wszystkie pola."}),
    optional("text", safe(400), {"Tells the Game Master how to use it.", "Mówi Mistrzowi Gry, jak z tego korzystać."}),
};

inline constexpr std::array kDocumentKeys{
    required("schemaVersion", integer(1, 1),
             {"The version of the file format: always 1.", "Wersja formatu pliku: zawsze 1."}),
    required("id", string(1, 64, TextRule::Slug),
             {"The name under which the ruleset is installed.", "Nazwa, pod którą instaluje się zestaw zasad."}),
    required("version", integer(1), {"The number of this release.", "Numer tego wydania."}),
    required("name", kLabel, {"The title of the ruleset.", "Tytuł zestawu zasad."}),
    optional("edition", safe(160), {"The edition of the game that it follows.", "Edycja gry, na której się opiera."}),
    optional("license", object(kLicenseKeys),
             {"The terms on which it is shared.", "Warunki, na jakich jest udostępniany."}),
    required("coverage", object(kCoverageKeys),
             {"What a player can expect of it.", "Czego może się po nim spodziewać gracz."}),
    required("resolution", kResolution, {"How checks are rolled.", "Jak rzuca się w testach."}),
    required("sheet", object(kSheetKeys), {"What a character sheet holds.", "Co zawiera karta postaci."}),
    required("gm", object(kGameMasterKeys), {"What the Game Master is told.", "Czego dowiaduje się Mistrz Gry."}),
    optional("gmReference", safe(16000),
             {"Longer rules for the Game Master, on one line.", "Dłuższe zasady dla Mistrza Gry, w jednej linii."})
        .since(145),
    optional("rests", list(kObject<kRestKeys>, 0, 12), {"The ways to recover.", "Sposoby odzyskiwania sił."}),
    optional("clocks", object(kClockKeys), {"Switches on progress clocks.", "Włącza zegary postępu."}).since(143),
    optional("party", object(kPartyKeys),
             {"A sheet that all the characters share.", "Karta wspólna dla wszystkich postaci."})
        .since(144),
    optional("catalogs", list(kCatalog, 0, 12),
             {"Ready-made rows, items and creatures.", "Gotowe wiersze, przedmioty i stworzenia."})
        .since(21),
    optional("layers", list(kObject<kLayerKeys>, 0, 12),
             {"Variants chosen when a game begins.", "Odmiany zasad wybierane na początku gry."})
        .since(25),
    optional("items", object(fight::kItemsKeys),
             {"The terms in which items are described.", "Pojęcia, którymi opisuje się przedmioty."})
        .since(49),
    optional("battle", object(fight::kBattleKeys),
             {"Lends the sheet's numbers to Marinara's own battles.", "Użycza liczb z karty bitwom samej Marinary."})
        .since(22)
        .notSimulated(),
    optional("combat", object(fight::kCombatKeys), {"The ruleset's own fights.", "Własna walka tego zestawu zasad."})
        .since(26),
};

}  // namespace bombowa::ruleset::format
