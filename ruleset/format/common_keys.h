#pragma once

#include "format/shape.h"
#include "model/values.h"

// Where the model has an enum for a set of words, variants or keys, the two list them in the same order.
namespace bombowa::ruleset::format {

inline constexpr Shape kAnything{};
inline constexpr Shape kBoolean{.form = Form::Boolean, .min = 0, .max = 1};
inline constexpr Shape kTrue{.form = Form::Boolean, .min = 1, .max = 1};
inline constexpr Shape kFalse{.form = Form::Boolean, .min = 0, .max = 0};
inline constexpr Shape kTag{.form = Form::Tag};
inline constexpr Shape kNumber = number();
inline constexpr Shape kAnyString = string(0, kUnbounded);
inline constexpr Shape kShortString = string(0, 80);
inline constexpr Shape kEnumValue = string(1, 80);
inline constexpr Shape kId = string(1, 40, TextRule::Id).named("id");
inline constexpr Shape kLabel = safe(80).named("label");
inline constexpr Shape kRounding = word("down|up|nearest").readAs<Rounding>();
inline constexpr Shape kOpaqueObject{.form = Form::Object, .open = true};

inline constexpr std::array kShortScalars{kShortString, kNumber, kBoolean};
inline constexpr Shape kShortScalar = either(kShortScalars);

inline constexpr Shape kStoredText = string(0, 4000);
inline constexpr std::array kStoredScalars{kNumber, kStoredText, kBoolean};
inline constexpr Shape kStoredScalar = either(kStoredScalars);
inline constexpr Shape kCells = map(kAnyString, kStoredScalar);

inline constexpr Shape kStep = pair(kNumber, kNumber);
inline constexpr Shape kStepTable = list(kStep, 1, 100).named("stepTable");

inline constexpr Key kIdKey = required(
    "id", kId, {"The name by which the rest of the file refers to this.", "Nazwa, którą posługuje się reszta pliku."});
inline constexpr std::array kNamed{
    kIdKey, required("label", kLabel, {"The name that people see.", "Nazwa, którą widzą ludzie."})};
inline constexpr Key kSectionKey =
    optional("section", kId, {"The section that it is shown under.", "Sekcja, w której się to wyświetla."});
inline constexpr Key kValueLabelsKey =
    optional("valueLabels", map(kAnyString, kLabel),
             {"What to show in place of each value.", "Co pokazać zamiast każdej z wartości."});

inline constexpr std::array kWhereKeys{
    required("column", kId, {"The column to look at.", "Sprawdzana kolumna."}),
    required("equals", kShortScalar, {"What the cell must hold.", "Co musi zawierać komórka."}),
};
inline constexpr std::array kListSumKeys{
    required("list", kId, {"The list whose rows are read.", "Lista, której wiersze są czytane."}),
    oneOf("column", kId, {"The number column to add up.", "Kolumna liczbowa do zsumowania."}),
    oneOf("count", kTrue, {"Count the rows instead of adding a column.", "Liczy wiersze, zamiast sumować kolumnę."})
        .since(205),
    optional(
        "onlyWhen", kId,
        {"A boolean column; only ticked rows take part.", "Kolumna logiczna; liczą się tylko zaznaczone wiersze."}),
    optional("where", object(kWhereKeys),
             {"Only rows with a given cell take part.", "Liczą się tylko wiersze z podaną komórką."})
        .since(205),
};
inline constexpr std::array kItemStatKeys{
    required("from", word("worn|carried|all").readAs<ItemStat::From>(),
             {"Which of the held items take part.", "Które z posiadanych przedmiotów się liczą."}),
    required("pick", word("sum|max|min|count").readAs<ItemStat::Pick>(),
             {"How they become one number.", "Jak powstaje z nich jedna liczba."}),
    optional(
        "stat", kId,
        {"The stat to read; only a count can do without.", "Odczytywany parametr; zbędny tylko przy liczeniu sztuk."}),
    optional("slot", kId, {"Only items that take this slot.", "Tylko przedmioty zajmujące to miejsce."}),
    optional("category", kId, {"Only items of this category.", "Tylko przedmioty z tej kategorii."}),
    optional("tag", kId, {"Only items with this tag.", "Tylko przedmioty z tym tagiem."}),
    optional(
        "default", kNumber,
        {"The result when no item takes part; otherwise 0.", "Wynik, gdy nie liczy się żaden przedmiot; domyślnie 0."})
        .otherwise("0"),
};
inline constexpr std::array kRefKeys{
    oneOf("const", kNumber, {"A fixed number.", "Stała liczba."}),
    oneOf("field", kId, {"The value of a number field.", "Wartość pola liczbowego."}),
    oneOf("derived", kId, {"A derived value.", "Wartość pochodna."}),
    oneOf("abilityScore", kId, {"An ability's score.", "Wartość cechy."}),
    oneOf("abilityMod", kId, {"An ability's modifier.", "Modyfikator cechy."}),
    oneOf("abilityModFromField", kId,
          {"The modifier of whichever ability an enum field names.",
           "Modyfikator tej cechy, którą wskazuje pole wyboru."}),
    oneOf("skillMod", kId, {"A skill's final number.", "Ostateczna wartość umiejętności."}),
    oneOf("saveMod", kId, {"A save's final number.", "Ostateczna wartość rzutu obronnego."}),
    oneOf("listSum", object(kListSumKeys),
          {"A total or a count over a list's rows.", "Suma z wierszy listy albo ich liczba."})
        .since(39),
    oneOf("livePool", kId, {"The points that a pool has now.", "Punkty, które pula ma w tej chwili."}).since(39),
    oneOf("liveTrack", kId, {"Where a track stands now.", "Obecny stan toru."}).since(39),
    oneOf("itemStat", object(kItemStatKeys),
          {"A number taken from the items held.", "Liczba odczytana z posiadanych przedmiotów."})
        .since(52),
    optional("read", word("value|filled|remaining|penalty").readAs<TrackRead>(),
             {"Which of the track's numbers to take.", "Którą z liczb toru odczytać."})
        .otherwise(R"("value")"),
};
inline constexpr Shape kRef = object(kRefKeys).readAs<RefKind>().named("valueReference");

inline constexpr std::array kComparisonKeys{
    oneOf("equals", kShortScalar, {"Hide while it has this value.", "Ukryj, gdy ma tę wartość."}),
    oneOf("notEquals", kShortScalar, {"Hide unless it has this value.", "Ukryj, chyba że ma tę wartość."}).since(39),
    oneOf("in", list(kShortScalar, 1, 24),
          {"Hide while it has any of these values.", "Ukryj, gdy ma którąś z tych wartości."})
        .since(39),
};
inline constexpr auto kHideWhenKeys =
    std::array{required("field", kId, {"The field that decides.", "Pole, które o tym decyduje."})} + kComparisonKeys;
inline constexpr Shape kHideWhen = object(kHideWhenKeys).named("hideWhen");
inline constexpr Key kHideWhenKey =
    optional("hideWhen", kHideWhen, {"Hides it, depending on a field.", "Ukrywa to zależnie od pola."});

}  // namespace bombowa::ruleset::format
