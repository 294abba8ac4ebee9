#pragma once

#include "format/grant_keys.h"
#include "format/item_keys.h"
#include "model/builder.h"

// The kinds of step that a builder can have.
namespace bombowa::ruleset::format {

inline constexpr Shape kMoney = number(-100000, 100000);
inline constexpr std::array kNumberOrRefForms{kNumber, kRef};
inline constexpr Shape kFixedOrRead = either(kNumberOrRefForms);
inline constexpr std::array kShortlyNamed{kIdKey, required("label", safe(40), kNamed[1].help)};

inline constexpr auto kAnyStepKeys =
    kShortlyNamed + std::array{
                        required("kind", kTag, {"What the player does at this step.", "Co gracz robi w tym kroku."}),
                        optional("when", kRef,
                                 {"The step is shown, and grants, only while this is above 0.",
                                  "Krok jest widoczny i coś daje tylko wtedy, gdy to jest powyżej 0."})
                            .since(151),
                        optional("requiredWhen", kRef,
                                 {"Its open choices count only while this is above 0.",
                                  "Jego otwarte wybory liczą się tylko wtedy, gdy to jest powyżej 0."})
                            .since(151),
                    };
inline constexpr Key kPaidFromKey =
    optional("pool", kId,
             {"The builder's pool that pays. It needs cost.", "Pula kreatora, z której się płaci. Wymaga cost."})
        .since(159);
inline constexpr Key kStepListKey =
    required("list", kId, {"The list that the step works on.", "Lista, której dotyczy krok."});
inline constexpr std::array kReadsKeys{required(
    "before", kId, {"What this step and later ones give is left out.", "Pomija się to, co daje ten krok i następne."})};
inline constexpr Key kReadsKey =
    optional("reads", object(kReadsKeys),
             {"Reads the sheet as it was at an earlier point.", "Odczytuje kartę z wcześniejszego momentu."})
        .since(160);

inline constexpr std::array kWantedForms{kNumber, kShortString, list(kWantedWord, 1, 12).since(731)};
inline constexpr Shape kWanted = either(kWantedForms);
inline constexpr std::array kWithinKeys{
    required("step", kId, {"An earlier catalog step.", "Wcześniejszy krok catalog."}),
    required("filter", kId,
             {"The filter in which an entry names a pick of that step.",
              "Filtr, w którym wpis wskazuje wybór z tamtego kroku."}),
};
inline constexpr std::array kPerKeys{
    required("filter", kId,
             {"The filter whose words complete the id.", "Filtr, którego słowa dopełniają identyfikator."}),
    required("prefix", kAnyString,
             {"How the ids of the fields or derived values begin.",
              "Początek identyfikatorów pól lub wartości pochodnych."}),
};
inline constexpr std::array kUpToKeys{
    required("filter", kId, {"The number filter that is compared.", "Porównywany filtr liczbowy."}),
    required("value", kRef, {"The highest value on offer.", "Najwyższa dostępna wartość."}),
    optional("per", object(kPerKeys),
             {"Takes each entry's limit from a value that the entry names.",
              "Bierze limit każdego wpisu z wartości, którą ten wpis wskazuje."})
        .since(766),
};
inline constexpr std::array kFromWithinKeys{
    required("fromWithin", kId,
             {R"("id", "label" or a filter of the pick that within names.)",
              R"("id", "label" albo filtr wyboru wskazanego przez within.)"})
        .since(130),
};
inline constexpr std::array kStampForms{kNumber, kStoredText, kBoolean, object(kFromWithinKeys)};
inline constexpr Shape kStampValue = either(kStampForms);
inline constexpr std::array kPickPriceKeys{
    required("filter", kId, {"The number filter that holds an entry's price.", "Filtr liczbowy z ceną wpisu."})};
inline constexpr std::array kPickPriceForms{kMoney, object(kPickPriceKeys)};
inline constexpr auto kCatalogStepKeys =
    kAnyStepKeys +
    std::array{
        kRowCatalogKey,
        optional("min", integer(0, 60), {"How many picks are wanted.", "Ile wyborów potrzeba."}).otherwise("1"),
        optional("max", integer(1, 60), {"How many picks are allowed.", "Ile wyborów wolno zrobić."}).otherwise("1"),
        optional(
            "countFrom", kRef,
            {"Reads the number of picks from the sheet, up to max.", "Odczytuje liczbę wyborów z karty, najwyżej max."})
            .since(90),
        optional("field", kId,
                 {"A text or enum field that receives the names of the picks.",
                  "Pole tekstowe lub pole wyboru, do którego trafiają nazwy wyborów."}),
        optional("filters", map(kAnyString, kWanted),
                 {"Offers only entries with these values.", "Oferuje tylko wpisy z tymi wartościami."}),
        optional("within", object(kWithinKeys),
                 {"Offers only entries that belong to an earlier pick.",
                  "Oferuje tylko wpisy należące do wcześniejszego wyboru."}),
        optional("upTo", object(kUpToKeys),
                 {"Offers only entries up to a value on the sheet.", "Oferuje tylko wpisy do pewnej wartości z karty."})
            .since(87),
        optional("stamp", map(kAnyString, kStampValue, 1, 4),
                 {"Cells written on each row that it adds.", "Komórki wpisywane w każdy dodany wiersz."})
            .since(108),
        kPaidFromKey,
        optional("cost", either(kPickPriceForms), {"The price of each pick.", "Cena każdego wyboru."}).since(159),
        kReadsKey,
        optional("takesAll", kTrue, {"Takes every entry on offer.", "Bierze każdy dostępny wpis."}).since(766),
    } +
    kPickLimitKeys;

inline constexpr std::array kFormTotalKeys{
    required("fields", list(kId, 2, 20),
             {"The number fields that share the limit.", "Pola liczbowe objęte wspólnym limitem."}),
    required("max", integer(1, 1000), {"The most that they may add up to.", "Ile najwyżej może wynosić ich suma."}),
};
inline constexpr auto kFieldsStepKeys =
    kAnyStepKeys +
    std::array{
        required("fields", list(kId, 1, 20),
                 {"The fields that the player fills in here.", "Pola, które gracz tu wypełnia."}),
        optional("optional", list(kId, 1, 20),
                 {"The step's fields that may stay empty.", "Te z nich, które mogą zostać puste."}),
        optional("unansweredAtDefault", list(kId, 1, 20),
                 {"The step's fields that count as unanswered at their default.",
                  "Te z nich, których wartość domyślna nie jest odpowiedzią."})
            .since(788),
        optional("shownWhen", map(kAnyString, kRef),
                 {"Shows each of these only while its value is above 0.",
                  "Pokazuje każde z nich tylko wtedy, gdy podana wartość jest powyżej 0."})
            .since(107),
        optional("total", object(kFormTotalKeys), {"A limit shared by several fields.", "Wspólny limit kilku z nich."})
            .since(107),
    };

inline constexpr Key kDiceSidesKey =
    required("sides", integer(2, 100), {"The sides of each die.", "Liczba ścianek każdej kości."});
inline constexpr std::array kCreationDiceKeys{
    required("count", integer(1, 20), {"How many dice are rolled.", "Iloma kośćmi się rzuca."}),
    kDiceSidesKey,
    optional("keep", integer(1, 20), {"How many of the highest dice count.", "Ile najwyższych kości się liczy."}),
    optional("add", integer(-1000, 1000), {"Added to the dice.", "Dodawane do kości."}),
    optional("multiplier", integer(1, 100), {"Multiplies the result.", "Mnoży wynik."}),
};
inline constexpr Shape kCreationDice = object(kCreationDiceKeys).named("creationDice");
inline constexpr Shape kAnyScore = integer();
inline constexpr Shape kScoreCost = integer(0, 100);
inline constexpr Shape kScoreAndCost = pair(kAnyScore, kScoreCost);
inline constexpr std::array kPointBuyKeys{
    required("budget", integer(1, 200), {"The points to spend.", "Punkty do wydania."}),
    required("costs", list(kScoreAndCost, 2, 40),
             {"Pairs of a score and its whole price, one score at a time.",
              "Pary: wartość cechy i jej łączna cena, co jeden."}),
};
inline constexpr std::array kFreeRollKeys{
    required("count", integer(1, 10), kCreationDiceKeys[0].help),
    kDiceSidesKey,
    required("keep", integer(1, 10), kCreationDiceKeys[2].help),
};
inline constexpr std::array kRollGroupKeys{
    required("abilities", list(kId, 1, 20), {"The scores that use these dice.", "Cechy, które używają tych kości."}),
    required("dice", kCreationDice, {"The dice to roll.", "Kości, którymi się rzuca."}),
};
inline constexpr std::array kTypedRangeKeys{
    optional("min", integer(-100), {"The lowest score that can be typed.", "Najniższa wartość, jaką można wpisać."}),
    optional("max", integer(-kLargestInteger, 1000),
             {"The highest score that can be typed.", "Najwyższa wartość, jaką można wpisać."}),
};
inline constexpr std::array kManualForms{kTrue, object(kTypedRangeKeys).since(110)};
inline constexpr std::array kMethodKeys{
    someOf("pointBuy", object(kPointBuyKeys), {"Scores are bought with points.", "Cechy kupuje się za punkty."}),
    someOf("standardArray", list(kAnyScore, 1, 20),
           {"These values are handed out, one to each score.", "Te wartości rozdziela się, po jednej na cechę."}),
    someOf("roll", object(kFreeRollKeys),
           {"Totals are rolled, and then handed out.", "Wyniki się losuje, a potem rozdziela."}),
    someOf("rolls", list(kObject<kRollGroupKeys>, 1, 6),
           {"Each score is rolled in its place.", "Każdą cechę losuje się osobno."})
        .since(162),
    someOf("manual", either(kManualForms), {"Scores are typed in.", "Cechy się wpisuje."}),
};
inline constexpr auto kAbilitiesStepKeys =
    kAnyStepKeys + std::array{
                       optional("abilities", list(kId, 1, 20),
                                {"The scores that are set; otherwise all that are not computed.",
                                 "Ustalane cechy; domyślnie wszystkie, które nie są wyliczane."}),
                       required("methods", object(kMethodKeys), {"The ways to set them.", "Sposoby ich ustalenia."}),
                       optional("default", word("pointBuy|standardArray|roll|rolls|manual").readAs<builder::Method>(),
                                {"The method of a new character.", "Sposób, od którego zaczyna nowa postać."})
                           .since(87),
                   };

inline constexpr Shape kDots = integer(0, 10000);
inline constexpr std::array kDotsForms{kDots, kRef};
inline constexpr Shape kDotsOrRef = either(kDotsForms);
inline constexpr Shape kPriority = integer(0, 1200000);
inline constexpr std::array kRowDotsKeys{
    required("list", kId, {"The list whose rows are read.", "Lista, której wiersze są czytane."}),
    required("column", kId, {"The number column that holds the dots.", "Kolumna liczbowa z kropkami."}),
};
inline constexpr auto kDotGroupKeys =
    kShortlyNamed +
    std::array{
        required("targets", list(kRatingTarget, 1, 120),
                 {"The ratings that share the group's points.", "Poziomy, które dzielą punkty grupy."}),
        optional("base", kDotsOrRef,
                 {"Where each rating starts; otherwise where it is.",
                  "Od czego zaczyna każdy poziom; domyślnie od obecnej wartości."}),
        required("min", kDotsOrRef,
                 {"The lowest that each should end at.", "Najniższa wartość, na jakiej każdy powinien skończyć."}),
        required("max", kDotsOrRef,
                 {"The highest that each can be bought up to.", "Najwyższa wartość, do jakiej można każdy kupić."}),
        optional(
            "budget", kRef,
            {"The group's points, when the step has no priorities.", "Punkty grupy, gdy krok nie ma priorytetów."}),
        optional("rows", list(kObject<kRowDotsKeys>, 1, 4),
                 {"Dots in lists that use the same points.", "Kropki na listach, które zużywają te same punkty."})
            .since(216),
    };
inline constexpr auto kAllocateStepKeys =
    kAnyStepKeys +
    std::array{
        required("groups", list(kObject<kDotGroupKeys>, 1, 12),
                 {"Ratings, grouped by the budget that pays for them.",
                  "Poziomy, pogrupowane według tego, co za nie płaci."}),
        optional("priorities", list(kPriority, 1, 12),
                 {"Budgets that the player gives to the groups.", "Budżety, które gracz przydziela grupom."}),
        optional(
            "annotations", kBoolean,
            {"Lets the player write a note on each rating.", "Pozwala graczowi dopisać notatkę do każdego poziomu."}),
    };

inline constexpr Shape kRatingAndPrice = pair(kMoney, kMoney);
inline constexpr std::array kOfferCostKeys{
    oneOf("flat", kMoney, {"The price of each point.", "Cena każdego punktu."}),
    oneOf(
        "perRank", number(0, 100000).aboveMin(),
        {"Each point costs this times the rating that it reaches.", "Każdy punkt kosztuje tyle razy osiągany poziom."}),
    oneOf("table", list(kRatingAndPrice, 2, 200),
          {"Pairs of a rating and its whole price.", "Pary: poziom i jego łączna cena."}),
    oneOf("unpriced", kTrue, {"It is shown, but cannot be bought.", "Oferta jest widoczna, ale nie da się jej kupić."})
        .since(207),
};
inline constexpr Shape kOfferCost = object(kOfferCostKeys).named("offerCost");
inline constexpr std::array kOtherCostKeys{
    required("when", kRef, {"It applies while this is above 0.", "Obowiązuje, gdy to jest powyżej 0."}),
    required("cost", kOfferCost, {"The price in that case.", "Cena w tym przypadku."}),
};
inline constexpr std::array kExchangeKeys{
    required("from", kRatingTarget, {"The rating that is given up.", "Poziom, który się oddaje."}),
    required("units", integer(1, 20), {"How much of it each trade takes.", "Ile z niego zabiera każda wymiana."}),
    optional("gain", integer(1, 20), {"How much the target gains.", "Ile zyskuje cel."}).otherwise("1"),
    required("floor", kMoney,
             {"The lowest that it can be traded down to.", "Najniższa wartość, do jakiej można go wymienić."}),
};
inline constexpr auto kOfferKeys =
    kShortlyNamed +
    std::array{
        kRatingTargetKey,
        required("min", kMoney,
                 {"The lowest rating that a purchase can reach.", "Najniższy poziom, jaki może dać zakup."}),
        required("max", kMoney,
                 {"The highest rating that a purchase can reach.", "Najwyższy poziom, jaki może dać zakup."}),
        optional("cost", kOfferCost, {"The price. Only an exchange needs none.", "Cena. Nie ma jej tylko wymiana."}),
        optional("overrides", list(kObject<kOtherCostKeys>, 0, 12),
                 {"Other prices; the first that applies is used.", "Inne ceny; liczy się pierwsza pasująca."}),
        optional("credit", kTrue,
                 {"It earns points: as a flaw, or by lowering from its baseline.",
                  "Oddaje punkty: jako wada albo za zejście poniżej baseline."}),
        optional("baseline", kMoney, {"The rating that it starts from.", "Poziom wyjściowy."}),
        optional("tags", list(kId, 0, 12),
                 {"Names by which the pool's caps find it.", "Nazwy, po których znajdują ją limity puli."}),
        optional(
            "when", kRef,
            {"It is on offer only while this is above 0.", "Oferta jest dostępna tylko wtedy, gdy to jest powyżej 0."})
            .since(155),
        optional("minFrom", kRef, {"Raises min to a value on the sheet.", "Podnosi min do wartości z karty."})
            .since(155),
        optional("maxFrom", kRef, {"Lowers max to a value on the sheet.", "Obniża max do wartości z karty."})
            .since(155),
        optional("allowedRatings", list(kNumber, 1, 40),
                 {"The only ratings that a purchase can reach.", "Jedyne poziomy, jakie może dać zakup."})
            .since(155),
        optional("direction", word("increase|decrease|both"),
                 {"Which way the rating can move.", "W którą stronę może iść poziom."})
            .since(164),
        optional("effect", word("rating|ownership"),
                 {"Ownership buys a level, and the higher value stays.",
                  "Ownership kupuje własny poziom, a na karcie zostaje wyższa wartość."})
            .since(164),
        optional("exchange", object(kExchangeKeys),
                 {"It is paid for with another rating.", "Płaci się za nią innym poziomem."})
            .since(164),
    };
inline constexpr auto kSpendStepKeys =
    kAnyStepKeys +
    std::array{
        required("pool", kId, {"The builder's pool that pays.", "Pula kreatora, z której się płaci."}),
        required("offers", list(kObject<kOfferKeys>, 1, 120), {"What can be bought.", "Co można kupić."}),
    };

inline constexpr Shape kPriceFactor = number(-1000, 1000);
inline constexpr std::array kNamedByCellKeys{
    required("prefix", string(0, 30),
             {"How the id of the derived value begins.", "Początek identyfikatora wartości pochodnej."}),
    required("cell", kId,
             {"The column whose cell completes the id.", "Kolumna, której komórka dopełnia identyfikator."}),
};
inline constexpr std::array kOtherRowPriceKeys{
    required(
        "derived", object(kNamedByCellKeys),
        {"It applies while this derived value is above 0.", "Obowiązuje, gdy ta wartość pochodna jest powyżej 0."}),
    oneOf("cost", kMoney, {"The whole price in that case.", "Cała cena w tym przypadku."}),
    oneOf("times", kPriceFactor, {"The column's multiplier in that case.", "Mnożnik kolumny w tym przypadku."})
        .since(216),
};
inline constexpr std::array kRowPriceKeys{
    someOf("column", kId, {"The number column that the price follows.", "Kolumna liczbowa, od której zależy cena."}),
    optional("times", kPriceFactor, {"Multiplies that cell.", "Mnoży tę komórkę."}).otherwise("1").since(206),
    someOf("add", kMoney, {"Added to the price.", "Dodawane do ceny."}).since(206),
    someOf("overrides", list(kObject<kOtherRowPriceKeys>, 1, 4),
           {"Other prices; the first that applies is used.", "Inne ceny; liczy się pierwsza pasująca."})
        .since(206),
};
inline constexpr std::array kRowPriceForms{kMoney, object(kRowPriceKeys)};
inline constexpr auto kRowsStepKeys =
    kAnyStepKeys +
    std::array{
        kStepListKey,
        optional("columns", list(kId, 1, 20),
                 {"The columns that are edited here; otherwise all.",
                  "Kolumny edytowane w tym kroku; domyślnie wszystkie."}),
        optional("required", list(kId, 1, 20),
                 {"The columns that each row must fill.", "Kolumny, które każdy wiersz musi wypełnić."}),
        optional("min", integer(0, 20), {"How many rows are wanted.", "Ile wierszy potrzeba."}),
        optional("max", integer(1, 200), {"How many rows are allowed.", "Ile wierszy wolno dodać."}),
        optional("countFrom", kRef,
                 {"Reads the number of rows from the sheet, and adds them.",
                  "Odczytuje liczbę wierszy z karty i je dodaje."})
            .since(799),
        optional("defaults", kCells, {"The cells of a new row.", "Komórki nowego wiersza."}),
        kPaidFromKey,
        optional("cost", either(kRowPriceForms),
                 {"The price of each row. One below 0 earns points.", "Cena każdego wiersza. Ujemna oddaje punkty."})
            .since(159),
        optional("from", kId, {"A catalog whose rows can be copied.", "Katalog, którego wiersze można kopiować."})
            .since(159),
    };

inline constexpr auto kChoicesStepKeys = kAnyStepKeys + std::array{kRowCatalogKey};
inline constexpr auto kTrainedStepKeys = kAnyStepKeys + std::array{kTrainingChoicesKey};
inline constexpr auto kGearStepKeys =
    kAnyStepKeys +
    std::array{optional("strict", kTrue,
                        {"Lists only the kits that fit the character.", "Pokazuje tylko zestawy pasujące do postaci."})
                   .since(109)};

inline constexpr std::array kMarkFloorKeys{
    required("atLeast", kNumber, {"The cell must be at least this.", "Komórka musi wynosić co najmniej tyle."})};
inline constexpr std::array kMarkFilterForms{kNumber, kStoredText, kBoolean, object(kMarkFloorKeys)};
inline constexpr Shape kMarkFilter = either(kMarkFilterForms);
inline constexpr auto kMarkStepKeys =
    kAnyStepKeys +
    std::array{
        kStepListKey,
        required("column", kId, {"The boolean column that is ticked.", "Zaznaczana kolumna logiczna."}),
        optional("where", map(kAnyString, kMarkFilter, 1, 4),
                 {"Offers only rows with these cells.", "Oferuje tylko wiersze z tymi komórkami."}),
        optional("max", integer(1, 200), {"How many rows are ticked.", "Ile wierszy się zaznacza."}),
        optional("countFrom", kRef,
                 {"Reads that number from the sheet instead.", "Zamiast tego odczytuje tę liczbę z karty."}),
    };

inline constexpr auto kCreationRollKeys =
    kShortlyNamed +
    std::array{
        oneOf("field", kId, {"The number field that receives the result.", "Pole liczbowe, do którego trafia wynik."}),
        oneOf("ability", kId, {"The ability that receives the result.", "Cecha, do której trafia wynik."}).since(209),
        required("dice", kCreationDice, {"The dice to roll.", "Kości, którymi się rzuca."}),
        optional("best", integer(2, 3),
                 {"Rolls this many times and keeps the best.", "Rzuca tyle razy i zachowuje najlepszy wynik."}),
        optional("floor", kFixedOrRead, {"The lowest result.", "Najniższy wynik."}),
        optional("gain", kCreationDice,
                 {"Added only when the roll beats the present value.",
                  "Dodawane tylko wtedy, gdy rzut przebije obecną wartość."}),
    };
inline constexpr auto kRollStepKeys =
    kAnyStepKeys + std::array{
                       required("rolls", list(kObject<kCreationRollKeys>, 1, 12),
                                {"The rolls that are made once.", "Rzuty wykonywane jeden raz."}),
                       optional("retry", kTrue, {"Lets the player roll again.", "Pozwala graczowi rzucić ponownie."}),
                   };

inline constexpr std::array kStartingValueForms{kNumber, kStoredText, kBoolean, kRef};
inline constexpr std::array kStartingWriteKeys{
    required("field", kId, {"The field that is written.", "Zapisywane pole."}),
    oneOf("value", either(kStartingValueForms),
          {"A fixed value, or one read from the sheet.", "Wartość stała albo odczytana z karty."}),
    oneOf("remaining", kId, {"What is left in this pool of the builder.", "To, co zostało w tej puli kreatora."}),
};
inline constexpr auto kInitializeStepKeys =
    kAnyStepKeys +
    std::array{
        required("writes", list(kObject<kStartingWriteKeys>, 1, 20),
                 {"Values written when the player confirms them.", "Wartości zapisywane, gdy gracz je zatwierdzi."}),
        kReadsKey,
    };

inline constexpr std::array kBuilderStepKinds{
    variant("catalog", kCatalogStepKeys),
    variant("fields", kFieldsStepKeys),
    variant("abilities", kAbilitiesStepKeys),
    variant("allocate", kAllocateStepKeys).since(152),
    variant("spend", kSpendStepKeys).since(153),
    variant("rows", kRowsStepKeys).since(154),
    variant("choices", kChoicesStepKeys).since(91),
    variant("trained", kTrainedStepKeys),
    variant("mark", kMarkStepKeys).since(767),
    variant("roll", kRollStepKeys).since(162),
    variant("initialize", kInitializeStepKeys).since(158),
    variant("startingGear", kGearStepKeys),
};
inline constexpr Shape kBuilderStep = tagged("kind", kAnyStepKeys, kBuilderStepKinds).readAs<builder::StepKind>();

}  // namespace bombowa::ruleset::format
