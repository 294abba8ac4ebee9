#pragma once

#include "format/common_keys.h"
#include "model/migrations.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kRenameKeys{
    required("rename", word("ability|skill|save|field").readAs<RenameStep::Sort>(),
             {"What sort of thing was renamed.", "Jakiego rodzaju rzecz zmieniła nazwę."}),
    required("from", kId, {"Its old id.", "Jej stary identyfikator."}),
    required("to", kId, {"Its new id.", "Jej nowy identyfikator."}),
};

inline constexpr Shape kRouteWord = trimmed(40);
inline constexpr std::array kRouteCaseKeys{
    required("words", list(kRouteWord, 1, 8),
             {"Any of these words selects the case.", "Każde z tych słów wybiera ten przypadek."}),
    required("to", kId, {"The field that then gets the value.", "Pole, które wtedy dostaje wartość."}),
};
inline constexpr std::array kRouteDefaults{kNumber, string(0, 200)};
inline constexpr std::array kRouteKeys{
    required("route", kId, {"The old field whose value moves.", "Stare pole, którego wartość się przenosi."}),
    required("by", kId, {"The field whose text decides where to.", "Pole, którego tekst decyduje dokąd."}),
    required("cases", list(kObject<kRouteCaseKeys>, 1, 32), {"Where it may go.", "Dokąd może trafić."}),
    required("else", kId,
             {"The field that gets it when no single case applies.",
              "Pole, które ją dostaje, gdy nie pasuje dokładnie jeden przypadek."}),
    optional("default", either(kRouteDefaults),
             {"The value to move when none was stored.", "Wartość do przeniesienia, gdy żadnej nie zapisano."}),
};

inline constexpr std::array kCellMatches{kNumber, trimmed(200)};
inline constexpr Shape kCellMatch = either(kCellMatches);
inline constexpr Shape kCellMatchList = list(kCellMatch, 1, 32);
inline constexpr std::array kCellValues{kNumber, string(0, 200), kBoolean};
inline constexpr std::array kSetColumnDetails{
    required("list", kId, {"The list whose rows change.", "Lista, której wiersze się zmieniają."}),
    required(
        "where", map(kId, kCellMatchList, 1, 8),
        {"For each column, the values that select a row.", "Dla każdej kolumny: wartości, które wybierają wiersz."}),
    required("column", kId, {"The column to overwrite.", "Kolumna do nadpisania."}),
    required("to", either(kCellValues), {"Its new value.", "Jej nowa wartość."}),
};
inline constexpr std::array kSetColumnKeys{
    required("setColumn", object(kSetColumnDetails),
             {"Overwrites a cell in chosen rows.", "Nadpisuje komórkę w wybranych wierszach."})
        .since(794),
};

inline constexpr std::array kRouteLiveKeys{
    required("routeLive", word("pool|track"),
             {"What sort of live value moves.", "Jakiego rodzaju wartość bieżąca się przenosi."}),
    required("from", kId, {"Its old id.", "Jej stary identyfikator."}),
    required("cases", list(kId, 1, 32),
             {"Its successors; it goes to the one that the character has.",
              "Jej następcy; trafia do tego, którego ma postać."}),
    required("else", kId,
             {"Where it goes when the character has none, or several.",
              "Dokąd trafia, gdy postać nie ma żadnego albo ma kilku."}),
};

inline constexpr std::array kMigrationSteps{object(kRenameKeys), object(kRouteKeys), object(kSetColumnKeys),
                                            object(kRouteLiveKeys)};
inline constexpr Shape kMigrationStep = either(kMigrationSteps);
inline constexpr std::array kMigrationKeys{
    required("from", integer(1),
             {"The sheet version that it upgrades to the next one.", "Wersja karty, którą podnosi o jeden."}),
    required("steps", list(kMigrationStep, 1, 64), {"The changes, in order.", "Zmiany, po kolei."}),
};

}  // namespace bombowa::ruleset::format
