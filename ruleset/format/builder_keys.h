#pragma once

#include "format/builder_step_keys.h"

namespace bombowa::ruleset::format {

inline constexpr Shape kPoints = number(0, 100000);
inline constexpr std::array kCreditCapKeys{
    required("filter", kId, {"A tag of offers that earn credit.", "Tag ofert, które oddają punkty."}),
    required("maxCredit", kPoints,
             {"The most that those offers may earn together.", "Najwięcej, ile te oferty mogą oddać łącznie."}),
};
inline constexpr auto kBuilderPoolKeys =
    kShortlyNamed +
    std::array{
        required("budget", kRef, {"The points to spend.", "Punkty do wydania."}),
        optional("creditLimit", kPoints, {"The most that can be earned back.", "Najwięcej, ile można odzyskać."})
            .otherwise("0"),
        optional("caps", list(kObject<kCreditCapKeys>, 0, 12),
                 {"Lower limits for some sorts of credit.", "Niższe limity dla niektórych rodzajów zwrotu."}),
    };

inline constexpr std::array kRatedSkillKeys{
    oneOf("skill", kId, {"The skill that gets ratings.", "Umiejętność, która dostaje poziomy."}),
    oneOf("save", kId, {"The save that gets ratings.", "Rzut obronny, który dostaje poziomy."}),
};
inline constexpr std::array kTierMapKeys{
    required("target", object(kRatedSkillKeys),
             {"The skill or save that these tiers belong to.", "Czego dotyczą te stopnie."}),
    required("tiers", list(kId, 1, 12),
             {"The tier of each rating, from 0 up.", "Stopień dla każdego poziomu, od 0 w górę."}),
};

inline constexpr std::array kRowFilterKeys{
    required("column", kId, {"The column to look at.", "Sprawdzana kolumna."}),
    someOf("equals", kStoredScalar, {"What the cell must hold.", "Co musi zawierać komórka."}),
    someOf("below", kNumber, {"The cell must be less than this.", "Komórka musi być mniejsza od tej liczby."}),
    someOf("above", kNumber, {"The cell must be more than this.", "Komórka musi być większa od tej liczby."}),
};
inline constexpr std::array kCountedRowsKeys{
    required("list", kId, {"The list whose rows are read.", "Lista, której wiersze są czytane."}),
    optional("filter", object(kRowFilterKeys),
             {"Only rows with a given cell take part.", "Liczą się tylko wiersze z podaną komórką."}),
    optional("sum", kId,
             {"A number column to add up; otherwise the rows are counted.",
              "Sumowana kolumna liczbowa; bez niej liczy się wiersze."}),
};
inline constexpr std::array kDistinctCellKeys{
    required("list", kId, {"The list whose rows are read.", "Lista, której wiersze są czytane."}),
    required("column", kId, {"The column to look at.", "Sprawdzana kolumna."}),
};
inline constexpr std::array kConstraintKeys{
    kIdKey,
    required("label", safe(160),
             {"What the player is told while the rule is broken.", "Co widzi gracz, dopóki reguła jest złamana."}),
    required("step", kId, {"The step at which it is shown.", "Krok, w którym się ją pokazuje."}),
    optional("when", kRef, {"It applies while this is above 0.", "Obowiązuje, gdy to jest powyżej 0."}),
    oneOf("value", kRef, {"A number that must lie between min and max.", "Liczba, która musi leżeć między min a max."}),
    oneOf("rows", object(kCountedRowsKeys),
          {"A count or a total of rows that must lie between min and max.",
           "Liczba lub suma wierszy, która musi leżeć między min a max."}),
    oneOf("distinct", object(kDistinctCellKeys),
          {"A column in which no two rows may be alike.",
           "Kolumna, w której żadne dwa wiersze nie mogą być takie same."}),
    oneOf("approved", kId, {"A boolean field that must be ticked.", "Pole logiczne, które musi być zaznaczone."}),
    optional("min", kFixedOrRead, {"The least that is allowed.", "Najmniejsza dozwolona wartość."}),
    optional("max", kFixedOrRead, {"The most that is allowed.", "Największa dozwolona wartość."}),
};

inline constexpr auto kProfileKeys =
    kShortlyNamed + std::array{
                        required("when", kRef,
                                 {"The first profile for which this is above 0 is the active one.",
                                  "Aktywny jest pierwszy profil, dla którego to jest powyżej 0."}),
                        optional("steps", list(kId, 1, 32),
                                 {"Steps that are shown only under a profile that lists them.",
                                  "Kroki widoczne tylko w profilu, który je wymienia."}),
                        optional("budgets", map(kAnyString, kRef),
                                 {"Replaces the budgets of these pools.", "Zastępuje budżety tych pul."}),
                    };

inline constexpr std::array kBuilderStepGrowth{Growth{.count = 16, .minor = 112}, Growth{.count = 24, .minor = 768}};
inline constexpr std::array kBuilderKeys{
    required("steps", list(kBuilderStep, 1, 32).growing(kBuilderStepGrowth),
             {"What the player goes through, in order.", "Przez co gracz przechodzi, po kolei."}),
    optional("tier", kId,
             {"The tier that grants train to, unless they name one.",
              "Stopień, do którego szkolą wybory, jeśli nie podają własnego."}),
    optional("pools", list(kObject<kBuilderPoolKeys>, 1, 12),
             {"Points that steps spend.", "Punkty wydawane w krokach."})
        .since(153),
    optional("ratingTiers", list(kObject<kTierMapKeys>, 1, 140),
             {"Lets skills and saves be bought as dots.", "Pozwala kupować umiejętności i rzuty obronne jako kropki."})
        .since(152),
    optional("constraints", list(kObject<kConstraintKeys>, 1, 40),
             {"Rules that a finished sheet should keep.", "Reguły, które gotowa karta powinna spełniać."})
        .since(155),
    optional(
        "profiles", list(kObject<kProfileKeys>, 1, 16),
        {"Sorts of character with their own steps and budgets.", "Rodzaje postaci z własnymi krokami i budżetami."})
        .since(160),
};
inline constexpr Key kBuilderKey =
    optional("builder", object(kBuilderKeys).named("builder"),
             {"Steps that guide filling in the sheet.", "Kroki, które prowadzą przez wypełnianie karty."});

}  // namespace bombowa::ruleset::format
