#pragma once

#include "format/common_keys.h"
#include "model/grants.h"

// The keys of `grants`, which says what picking an entry in the builder gives, and the shapes that steps share with it.
namespace bombowa::ruleset::format {

inline constexpr std::array kRatingTargetKeys{
    oneOf("ability", kId, {"An ability's score.", "Wartość cechy."}),
    oneOf("field", kId, {"The value of a number field.", "Wartość pola liczbowego."}),
    oneOf("bonus", kId, {"The free bonus of a skill or a save.", "Dowolna premia umiejętności lub rzutu obronnego."}),
    oneOf("skill", kId,
          {"A skill's rating, as ratingTiers counts it.", "Poziom umiejętności, liczony według ratingTiers."}),
    oneOf("save", kId,
          {"A save's rating, as ratingTiers counts it.", "Poziom rzutu obronnego, liczony według ratingTiers."}),
};
inline constexpr Shape kRatingTarget = object(kRatingTargetKeys).readAs<builder::Target::Kind>().named("ratingTarget");
inline constexpr Key kRatingTargetKey =
    required("target", kRatingTarget, {"The rating that changes.", "Poziom, który się zmienia."});

inline constexpr std::array kWantedWordForms{kNumber, kShortString};
inline constexpr Shape kWantedWord = either(kWantedWordForms);
inline constexpr std::array kQuotaKeys{
    required("filter", kId, {"The filter to look at.", "Filtr brany pod uwagę."}),
    required("value", kWantedWord, {"Picks with this value are counted.", "Liczone są wybory z tą wartością."}),
    required("min", integer(0, 20), {"How many such picks are wanted.", "Ile takich wyborów potrzeba."}),
    required("max", integer(0, 20), {"How many such picks are allowed.", "Ile takich wyborów wolno zrobić."}),
};
inline constexpr std::array kPyramidKeys{
    required("filter", kId, {"The number filter that holds an entry's tier.", "Filtr liczbowy ze szczeblem wpisu."})};
inline constexpr std::array kPickLimitKeys{
    optional("quotas", list(kObject<kQuotaKeys>, 1, 12),
             {"Limits on the picks that share a value.", "Limity wyborów o tej samej wartości."})
        .since(151),
    optional("distinctBy", kId,
             {"A filter in which all picks must differ.", "Filtr, w którym wszystkie wybory muszą się różnić."})
        .since(151),
    optional("quotaBelow", object(kPyramidKeys),
             {"Each tier must have fewer picks than the one below.",
              "Na każdym szczeblu musi być mniej wyborów niż na niższym."})
        .since(151),
};

inline constexpr std::array kAnyChoiceKeys{
    optional("id", kId,
             {"The name under which the answer is stored; otherwise its place.",
              "Nazwa, pod którą zapisuje się odpowiedź; domyślnie numer wyboru."})
        .since(151),
    optional("countFrom", kRef,
             {"Reads the count from the sheet. It needs max.", "Odczytuje liczbę z karty. Wymaga max."})
        .since(151),
    optional("excludeChoices", list(kAnyString, 1, 20),
             {"Earlier choices, as step/choice, whose answers are barred.",
              "Wcześniejsze wybory, jako krok/wybór, których odpowiedzi są tu wykluczone."})
        .since(151),
};
inline constexpr Key kChoiceMaxKey =
    optional("max", integer(1, 20), {"The most that countFrom can ask for.", "Najwięcej, ile może zażądać countFrom."})
        .since(151);
inline constexpr Key kChoiceCountKey = required("count", integer(1, 20), {"How many are chosen.", "Ile się wybiera."});

inline constexpr auto kAbilityChoiceKeys =
    std::array{
        required("count", integer(1, 6), kChoiceCountKey.help),
        required("amount", integer(-20, 20), {"What each chosen score gains.", "O ile rośnie każda wybrana cecha."}),
        optional("from", list(kId, 1, 20), {"The only abilities on offer.", "Jedyne dostępne cechy."}).since(151),
        optional("except", list(kId, 0, 20), {"Abilities that are not on offer.", "Cechy, które nie są dostępne."}),
        optional("repeat", kBoolean,
                 {"Lets one score be chosen several times.", "Pozwala wybrać jedną cechę kilka razy."})
            .since(93),
        optional(
            "upTo", integer(1, 99),
            {"This choice cannot raise a score above this value.", "Ten wybór nie podnosi cechy ponad tę wartość."})
            .since(96),
        optional("partialFrom", integer(-20, 99),
                 {"From this score up, only every second increase counts.",
                  "Od tej wartości liczy się tylko co drugi wzrost."})
            .since(211),
        optional("max", integer(1, 6), kChoiceMaxKey.help).since(151),
    } +
    kAnyChoiceKeys;
inline constexpr Shape kIncrease = integer(-20, 20);
inline constexpr std::array kGrantedAbilityKeys{
    optional("add", map(kAnyString, kIncrease),
             {"What is added to each of these scores.", "Co dodaje się do każdej z tych cech."}),
    optional("choose", list(kObject<kAbilityChoiceKeys>, 1, 3),
             {"Increases that the player places.", "Wzrosty, które rozdziela gracz."}),
};

inline constexpr auto kTrainingChoiceKeys =
    std::array{
        required("what", word("skills|saves"),
                 {"Whether skills or saves are chosen.", "Czy wybiera się umiejętności, czy rzuty obronne."}),
        kChoiceCountKey,
        optional("from", list(kId, 1, 120),
                 {"The only ones on offer; otherwise all.", "Jedyne dostępne; domyślnie wszystkie."}),
        optional("tier", kId, {"The tier that they are trained to.", "Stopień, do którego są szkolone."}).since(151),
        optional("held", kId,
                 {"Offers only what picks already train to this tier.",
                  "Oferuje tylko to, co wybory szkolą już do tego stopnia."})
            .since(105),
        optional(
            "only", word("any|trained|untrained").readAs<builder::TrainingChoice::Only>(),
            {"Offers only those that have, or lack, training.", "Oferuje tylko wyszkolone albo tylko niewyszkolone."})
            .otherwise(R"("any")")
            .since(151),
        optional("onDuplicate", word("replace"),
                 {"An answer that is already trained earns another in its place.",
                  "Odpowiedź, która jest już wyszkolona, daje inną w zamian."})
            .since(151),
        optional("replacementFrom", list(kId, 1, 120),
                 {"The only ones on offer in its place.", "Jedyne dostępne w zamian."})
            .since(155),
        kChoiceMaxKey,
    } +
    kAnyChoiceKeys;
inline constexpr Shape kTrainingChoice = object(kTrainingChoiceKeys).named("trainingChoice");
inline constexpr Key kTrainingChoicesKey = optional(
    "choose", list(kTrainingChoice, 1, 4), {"Training that the player places.", "Wyszkolenie, które rozdziela gracz."});
inline constexpr std::array kGrantedTrainingKeys{
    optional("skills", list(kId, 0, 40), {"The skills that it trains.", "Umiejętności, które szkoli."}),
    optional("saves", list(kId, 0, 20), {"The saves that it trains.", "Rzuty obronne, które szkoli."}),
    optional("tier", kId,
             {"The tier that they are trained to; otherwise the builder's.",
              "Stopień, do którego są szkolone; domyślnie stopień kreatora."}),
    kTrainingChoicesKey,
};

inline constexpr std::array kFreeRatingKeys{
    kRatingTargetKey,
    oneOf("add", integer(1, 10000), {"Free dots that are added.", "Dodawane darmowe kropki."}),
    oneOf("set", integer(0, 10000),
          {"The rating is raised to at least this.", "Poziom rośnie co najmniej do tej wartości."}),
};

inline constexpr Key kRowCatalogKey = required("catalog", kId, {"A catalog of rows.", "Katalog wierszy."});
inline constexpr std::array kAddedEntryKeys{
    kRowCatalogKey,
    required("ids", list(kAnyString, 1, 20),
             {"The entries whose rows are added.", "Wpisy, których wiersze są dodawane."}),
};
inline constexpr std::array kChosenWordForms{kNumber, kAnyString};
inline constexpr Shape kChosenWord = either(kChosenWordForms);
inline constexpr auto kEntryChoiceKeys =
    std::array{
        kRowCatalogKey,
        kChoiceCountKey,
        optional("filters", map(kAnyString, kChosenWord),
                 {"Offers only entries with these values.", "Oferuje tylko wpisy z tymi wartościami."}),
        optional("ids", list(kAnyString, 1, 120), {"The only entries on offer.", "Jedyne dostępne wpisy."}),
        kChoiceMaxKey,
    } +
    kPickLimitKeys + kAnyChoiceKeys;
inline constexpr std::array kGrantedEntryKeys{
    someOf("add", list(kObject<kAddedEntryKeys>, 1, 6),
           {"Entries that come with it.", "Wpisy, które dostaje się razem z nim."})
        .since(788),
    someOf("choose", list(kObject<kEntryChoiceKeys>, 1, 6),
           {"Entries that the player chooses at a choices step.", "Wpisy, które gracz wybiera w kroku choices."})
        .since(91),
};

inline constexpr std::array kSetValueForms{kNumber, string(0, 200), kBoolean};
inline constexpr Shape kSetValue = either(kSetValueForms);
inline constexpr Shape kOpenedItem = string(1, 81, TextRule::EntryPath);
inline constexpr std::array kGrantKeys{
    optional("abilities", object(kGrantedAbilityKeys), {"Raises or lowers scores.", "Podnosi lub obniża cechy."}),
    optional("trained", object(kGrantedTrainingKeys),
             {"Trains skills and saves.", "Szkoli umiejętności i rzuty obronne."}),
    optional("sets", map(kAnyString, kSetValue),
             {"Fills in fields that the player has left blank.", "Wypełnia pola, które gracz zostawił puste."}),
    optional("ratings", list(kObject<kFreeRatingKeys>, 1, 120),
             {"Dots that cost nothing.", "Kropki, które nic nie kosztują."})
        .since(152),
    optional("entries", object(kGrantedEntryKeys),
             {"Adds the rows of other entries.", "Dodaje wiersze innych wpisów."}),
    optional("itemAccess", list(kOpenedItem, 1, 48),
             {"Items that the character may take later.", "Przedmioty, które postać może wziąć później."})
        .since(215),
};
inline constexpr Shape kGrants = object(kGrantKeys);

}  // namespace bombowa::ruleset::format
