#pragma once

#include "format/builder_keys.h"
#include "format/list_keys.h"
#include "format/live_keys.h"
#include "format/migration_keys.h"
#include "model/sheet.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kUntrainedByKeys{required(
    "by", integer(-20, 20), {"A fixed amount added when untrained.", "Stała wartość dodawana bez wyszkolenia."})};
inline constexpr std::array kUntrainedAddKeys{
    required("add", kRef,
             {"An amount from the sheet added when untrained.", "Wartość z karty dodawana bez wyszkolenia."})
        .since(419),
};
inline constexpr std::array kUntrainedOptions{word("normal|harder|refuse"), object(kUntrainedByKeys),
                                              object(kUntrainedAddKeys)};
inline constexpr Key kUntrainedKey =
    optional("untrained", either(kUntrainedOptions),
             {"What happens to a character at the first tier.", "Co dzieje się z postacią na pierwszym stopniu."})
        .since(41);

inline constexpr auto kSectionKeys = kNamed + std::array{kUntrainedKey};
inline constexpr auto kAbilityKeys =
    kNamed +
    std::array{
        optional("short", safe(8), {"A short form of the label.", "Skrót etykiety."}),
        required("min", integer(), {"The lowest score.", "Najniższa wartość cechy."}),
        required("max", integer(), {"The highest score.", "Najwyższa wartość cechy."}),
        required("default", integer(), {"The score of a new character.", "Wartość cechy u nowej postaci."}),
        kSectionKey.since(41),
        optional("value", list(kRef, 1, 8),
                 {"Makes the score the total of these.", "Czyni wartość cechy sumą tych liczb."})
            .since(156),
        optional("checkAdd", kRef, {"A bonus to checks of the ability alone.", "Premia do testów samej cechy."})
            .since(419),
    };
inline constexpr auto kSkillKeys =
    kNamed + std::array{
                 optional("ability", kId,
                          {"The ability whose modifier it starts from.", "Cecha, której modyfikator jest podstawą."}),
                 optional("cap", kRef, {"The most that its number can be.", "Górna granica jej wartości."}).since(39),
                 kSectionKey.since(41),
                 kUntrainedKey,
             };
inline constexpr Shape kSkill = object(kSkillKeys).named("skill");

inline constexpr auto kDerivedKeys =
    kNamed + std::array{
                 required("op", kTag, {"How it is worked out.", "Sposób wyliczania."}),
                 kSectionKey,
                 kHideWhenKey,
                 optional("signed", kTrue, {"Shows it with + or -.", "Pokazuje ją ze znakiem + lub -."}).since(378),
             };
inline constexpr std::array kSumKeys{required("of", list(kRef, 1, 12), {"The numbers to add.", "Liczby do dodania."})};
inline constexpr std::array kExtremeKeys{
    required("of", list(kRef, 2, 12), {"The numbers to choose from.", "Liczby, spośród których się wybiera."})};
inline constexpr std::array kMultiplyKeys{
    required("of", list(kRef, 2, 6), {"The numbers to multiply.", "Liczby do pomnożenia."})};
inline constexpr std::array kScaleKeys{
    required("of", kRef, {"The number to scale.", "Liczba do przeskalowania."}),
    required("multiplier", kNumber, {"What it is multiplied by.", "Przez co się ją mnoży."}),
    optional("round", kRounding,
             {"How the product is rounded; otherwise down.", "Jak zaokrągla się iloczyn; domyślnie w dół."})
        .otherwise(R"("down")"),
};
inline constexpr Key kStepTableKey =
    required("table", kStepTable,
             {"Pairs of a threshold and the result from there on.", "Pary: próg i wynik obowiązujący od niego wzwyż."});
inline constexpr std::array kStepLookupKeys{
    required("from", kRef, {"The number to look up.", "Liczba szukana w tabeli."}), kStepTableKey};
inline constexpr Key kTableDefaultKey =
    optional("default", kNumber,
             {"The result when no entry applies; otherwise 0.", "Wynik, gdy nie pasuje żadna pozycja; domyślnie 0."})
        .otherwise("0");
inline constexpr std::array kEnumSourceKeys{
    oneOf("field", kId, {"An enum field.", "Pole wyboru."}),
    oneOf("liveState", kId, {"A live state.", "Stan zmieniany podczas gry."}),
};
inline constexpr std::array kEnumTableKeys{
    required("from", object(kEnumSourceKeys),
             {"The source of the value that is looked up.", "Czyjej wartości szuka się w tabeli."}),
    required("table", map(kAnyString, kNumber, 1, 40), {"The result for each value.", "Wynik dla każdej wartości."}),
    kTableDefaultKey,
};
inline constexpr std::array kWordsSourceKeys{
    required("field", kId, {"A text or enum field.", "Pole tekstowe lub pole wyboru."})};
inline constexpr std::array kWordsTableKeys{
    required("from", object(kWordsSourceKeys),
             {"The source of the text that is searched.", "Czyj tekst się przeszukuje."}),
    required("table", map(kAnyString, kNumber, 1, 40),
             {"The result for each phrase; the first one found wins.",
              "Wynik dla każdej frazy; wygrywa pierwsza znaleziona."}),
    kTableDefaultKey,
};
inline constexpr std::array kDerivedOps{
    variant("sum", kJoined<kDerivedKeys, kSumKeys>),
    variant("min", kJoined<kDerivedKeys, kExtremeKeys>),
    variant("max", kJoined<kDerivedKeys, kExtremeKeys>),
    variant("multiply", kJoined<kDerivedKeys, kMultiplyKeys>).since(82),
    variant("scale", kJoined<kDerivedKeys, kScaleKeys>),
    variant("stepTable", kJoined<kDerivedKeys, kStepLookupKeys>),
    variant("enumTable", kJoined<kDerivedKeys, kEnumTableKeys>).since(42),
    variant("wordsTable", kJoined<kDerivedKeys, kWordsTableKeys>).since(690),
};
inline constexpr Shape kDerived = tagged("op", kDerivedKeys, kDerivedOps).readAs<DerivedOp>();

inline constexpr std::array kBonusRangeKeys{
    required("min", integer(-100), {"The lowest bonus.", "Najniższa premia."}),
    required("max", integer(-kLargestInteger, 100), {"The highest bonus.", "Najwyższa premia."}),
};
inline constexpr std::array kAdvancementGrowth{Growth{.count = 24, .minor = 219}};
inline constexpr Key kAdvancementTextKey =
    optional("text", safe(400),
             {"Tells the Game Master when to make a change.", "Mówi Mistrzowi Gry, kiedy wprowadzić zmianę."});
inline constexpr std::array kAdvancementKeys{
    optional("fields", list(kId, 0, 64).growing(kAdvancementGrowth),
             {"The fields that may change.", "Pola, które mogą się zmieniać."}),
    optional("abilities", kBoolean, {"Ability scores may change.", "Wartości cech mogą się zmieniać."}),
    optional("skills", kBoolean,
             {"Training in skills may change.", "Wyszkolenie w umiejętnościach może się zmieniać."}),
    optional("saves", kBoolean,
             {"Training in saves may change.", "Wyszkolenie w rzutach obronnych może się zmieniać."}),
    kAdvancementTextKey,
};
inline constexpr std::array kTotalKeys{
    required("fields", list(kId, 2, 24),
             {"The number fields that share the limit.", "Pola liczbowe objęte wspólnym limitem."}),
    required("max", integer(1, 100000), {"The most that they may add up to.", "Ile najwyżej może wynosić ich suma."}),
    optional("label", kLabel, {"The name of the limit.", "Nazwa limitu."}),
};
inline constexpr std::array kProgressKeys{
    optional("label", safe(kUnbounded), {"The name of the meter.", "Nazwa miernika."}),
    optional("except", list(kId, 0, kUnbounded),
             {"Sections whose skills have no meter.", "Sekcje, których umiejętności nie mają miernika."}),
};

inline constexpr std::array kFieldGrowth{Growth{.count = 160, .minor = 208}};
inline constexpr std::array kDerivedGrowth{Growth{.count = 60, .minor = 84}, Growth{.count = 120, .minor = 88},
                                           Growth{.count = 240, .minor = 111}, Growth{.count = 400, .minor = 729}};
inline constexpr std::array kSheetKeys{
    required("version", integer(1),
             {"The number of this layout; raise it when stored sheets need migrating.",
              "Numer tego układu; podnieś go, gdy zapisane karty wymagają migracji."}),
    optional("sections", list(kObject<kSectionKeys>, 0, 20),
             {"Headings that divide the sheet.", "Nagłówki, które dzielą kartę."}),
    optional("abilities", list(kObject<kAbilityKeys>, 0, 20),
             {"A character's basic scores.", "Podstawowe cechy postaci."}),
    optional("skills", list(kSkill, 0, 120),
             {"What a character can be trained to do.", "W czym postać może się wyszkolić."}),
    optional("saves", list(kSkill, 0, 40),
             {"What a character can be trained to resist.", "Czemu postać może nauczyć się opierać."}),
    optional(
        "skillTiers", list(kId, 1, 12),
        {"The tiers on offer for skills; otherwise all.", "Stopnie dostępne dla umiejętności; domyślnie wszystkie."}),
    optional("saveTiers", list(kId, 1, 12),
             {"The tiers on offer for saves; otherwise all.",
              "Stopnie dostępne dla rzutów obronnych; domyślnie wszystkie."}),
    optional(
        "bonusRange", object(kBonusRangeKeys),
        {"Limits the free bonus on a skill or save.", "Ogranicza dowolną premię do umiejętności lub rzutu obronnego."})
        .otherwise(R"({"min": -20, "max": 40})"),
    optional("fields", list(kField, 0, 240).growing(kFieldGrowth),
             {"Values that a player fills in.", "Wartości, które wpisuje gracz."}),
    optional("derived", list(kDerived, 0, 800).growing(kDerivedGrowth),
             {"Numbers worked out from others, top to bottom.", "Liczby wyliczane z innych, od góry do dołu."}),
    optional("lists", list(kObject<kListKeys>, 0, 20),
             {"Tables to which a player adds rows.", "Tabele, do których gracz dodaje wiersze."}),
    optional("live", object(kLiveKeys), {"What changes during play.", "To, co zmienia się podczas gry."}),
    optional("migrations", list(kObject<kMigrationKeys>, 1, 32),
             {"How older sheets are brought up to date.", "Jak uaktualnia się starsze karty."})
        .since(77),
    optional("advancement", object(kAdvancementKeys),
             {"Lasting changes that the Game Master may make.", "Trwałe zmiany, które może wprowadzać Mistrz Gry."})
        .since(142),
    optional("totals", list(kObject<kTotalKeys>, 1, 8),
             {"Limits shared by several fields.", "Limity wspólne dla kilku pól."})
        .since(672),
    kBuilderKey.since(86),
    optional("progress", object(kProgressKeys),
             {"Gives trained skills a practice meter.", "Daje wyszkolonym umiejętnościom miernik praktyki."})
        .since(829),
    optional("rankDisplay", word("value|label|dots|roman|number").readAs<RankDisplay>(),
             {"How the sheet shows the rank of a skill or save; otherwise as its number in a check.",
              "Jak karta pokazuje stopień umiejętności lub rzutu obronnego; domyślnie jako wartość w teście."})
        .otherwise(R"("value")")
        .since(837),
};

}  // namespace bombowa::ruleset::format
