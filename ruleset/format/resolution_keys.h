#pragma once

#include "format/dice_keys.h"
#include "format/sheet_keys.h"
#include "model/resolution.h"
#include "model/sheet.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kModifierKeys{
    required("op", kTag, {"The way in which the score is converted.", "Sposób przeliczania wartości cechy."})};
inline constexpr auto kModifierTableKeys = kModifierKeys + std::array{kStepTableKey};
inline constexpr std::array kModifierOps{variant("identity", kModifierKeys),
                                         variant("floorHalfMinusTen", kModifierKeys),
                                         variant("stepTable", kModifierTableKeys)};

inline constexpr auto kTierKeys =
    kNamed +
    std::array{
        optional("multiplier", number(0, 10),
                 {"How many times the proficiency bonus counts; otherwise 0.",
                  "Ile razy liczy się premia z biegłości; domyślnie 0."})
            .otherwise("0"),
        optional("round", kRounding,
                 {"How that product is rounded; otherwise down.", "Jak zaokrągla się ten iloczyn; domyślnie w dół."})
            .otherwise(R"("down")"),
        optional("flat", integer(-50, 50),
                 {"A fixed amount added at this tier.", "Stała wartość dodawana na tym stopniu."})
            .otherwise("0"),
    };
inline constexpr std::array kProficiencyKeys{
    required("bonus", kRef, {"The number that tiers multiply.", "Liczba, którą mnożą stopnie wyszkolenia."})};
inline constexpr std::array kAdjustKeys{
    required("value", kRef, {"The amount added.", "Dodawana wartość."}),
    optional("abilities", list(kId, 1, 12),
             {"Confines it to rolls with these abilities.", "Ogranicza to do rzutów z tymi cechami."}),
};

inline constexpr std::array kPerCheckOptions{integer(1, 10), kRef.since(38), word("pool").since(38)};
inline constexpr std::array kSpendKeys{
    required("pool", kId, {"The pool that pays.", "Pula, z której się płaci."}),
    required("amount", integer(1, 100), {"The price of one purchase.", "Cena jednego zakupu."}),
    someOf("successes", integer(1, 10),
           {"The successes that one purchase adds.", "Sukcesy, które dodaje jeden zakup."}),
    someOf("dice", integer(1, 10), {"The dice that one purchase adds.", "Kości, które dodaje jeden zakup."}),
    someOf("reroll", object(kRethrowKeys), {"The re-throw that it buys.", "Kupowany przerzut."}).since(38),
    required("perCheck", either(kPerCheckOptions),
             {"The most purchases on one check.", "Największa liczba zakupów w jednym teście."}),
};
inline constexpr std::array kSpendGrowth{Growth{.count = 2, .minor = 38}};

inline constexpr auto kBandKeys =
    kNamed +
    std::array{
        optional("atLeast", integer(-1000, 1000),
                 {"The lowest measure that reaches it.", "Najniższa miara, która go osiąga."}),
        optional("on", word("critical-success|critical-failure").readAs<Band::On>(),
                 {"Reserves this band for a critical roll.", "Zastrzega go dla rzutu krytycznego."}),
        optional("success", kBoolean, {"It counts as a success.", "Liczy się jako sukces."}).otherwise("false"),
        optional("critical", kBoolean, {"It counts as critical.", "Liczy się jako krytyczny."}).otherwise("false"),
        kMeaningKey,
    };
inline constexpr std::array kOutcomeKeys{
    optional("by", word("margin|total|fraction").readAs<Outcomes::By>(),
             {"What is measured; otherwise the margin.", "Co się mierzy; domyślnie margines."})
        .otherwise(R"("margin")"),
    optional("naturals", word("shift"),
             {"An extreme face moves the result by one band.", "Skrajna ścianka przesuwa wynik o jeden przedział."}),
    required("tiers", list(kObject<kBandKeys>, 2, 8),
             {"The bands, from best to worst.", "Przedziały, od najlepszego do najgorszego."}),
};
inline constexpr std::array kOutcomesKey{
    optional("outcomes", object(kOutcomeKeys).named("outcomes"),
             {"Degrees of success and failure.", "Stopnie sukcesu i porażki."})
        .since(135),
};

/// The keys that all kinds of resolution have and that an override cannot change. The ladder is listed separately,
/// because its steps differ between kinds.
inline constexpr std::array kFixedResolutionKeys{
    required("kind", kTag, {"The way in which dice decide a check.", "Sposób, w jaki kości rozstrzygają test."}),
    required("abilityModifier",
             tagged("op", kModifierKeys, kModifierOps).readAs<AbilityModifier::Op>().named("abilityModifier"),
             {"How a score becomes a modifier.", "Jak z wartości cechy powstaje modyfikator."}),
    required("proficiencyTiers", list(kObject<kTierKeys>, 1, 12).named("proficiencyTiers"),
             {"The degrees of training, starting with none.", "Stopnie wyszkolenia, począwszy od jego braku."}),
    optional("proficiency", object(kProficiencyKeys),
             {"A bonus that grows with the character.", "Premia, która rośnie wraz z postacią."}),
    optional("penaltyFrom", kId,
             {"The wound track whose penalty applies to checks.", "Tor ran, którego kara dotyczy testów."})
        .since(30),
    optional("adjust", list(kObject<kAdjustKeys>, 0, 8).named("adjust"),
             {"Numbers from the sheet added to checks.", "Liczby z karty dodawane do testów."})
        .since(38),
    optional("spend", list(kObject<kSpendKeys>, 0, 4).growing(kSpendGrowth).named("spend"),
             {"What points can buy on a check.", "Co można kupić za punkty w teście."}),
};
inline constexpr std::string_view kLockedKeys =
    "kind|abilityModifier|proficiency|proficiencyTiers|penaltyFrom|spend|adjust|difficultyLadder|overrides|symbols";
inline constexpr std::string_view kLockedSymbolPoolKeys =
    "kind|abilityModifier|proficiency|proficiencyTiers|penaltyFrom|spend|adjust|difficultyLadder|overrides|symbols|"
    "dice";

template <const auto& Own, const std::string_view& Locked>
inline constexpr auto kOverrideKeys =
    kNamed +
    std::array{
        kMeaningKey,
        someOf("skills", list(kId, 1, 60),
               {"The skills that are rolled this way.", "Umiejętności, na które rzuca się w ten sposób."}),
        someOf("saves", list(kId, 1, 60),
               {"The saves that are rolled this way.", "Rzuty obronne wykonywane w ten sposób."}),
        someOf("abilities", list(kId, 1, 12),
               {"The abilities that, on their own, are rolled this way.",
                "Cechy, na które samodzielnie rzuca się w ten sposób."}),
        optional("when", kRef,
                 {"It applies only while this is not 0.", "Działa tylko wtedy, gdy ta wartość nie jest równa 0."}),
        required("set", overlay(kJoined<Own, kOutcomesKey>, Locked),
                 {"Keys that replace the resolution's own; null removes one.",
                  "Klucze zastępujące te z resolution; null usuwa klucz."}),
    };

template <const auto& Own, const auto& StepKeys, const std::string_view& Locked = kLockedKeys>
inline constexpr auto kKindKeys = kFixedResolutionKeys + Own + kOutcomesKey +
                                  std::array{
                                      required("difficultyLadder", list(kObject<StepKeys>, 1, 12),
                                               {"The difficulties that have names.", "Trudności, które mają nazwy."}),
                                      optional("overrides", list(kObject<kOverrideKeys<Own, Locked>>, 1, 12),
                                               {"Other dice for some checks.", "Inne kości dla niektórych testów."})
                                          .since(140),
                                  };

inline constexpr auto kAllSymbolPoolKeys =
    kKindKeys<kSymbolPoolKeys, kDcStepKeys, kLockedSymbolPoolKeys> + kSymbolSetKeys;
inline constexpr std::array kResolutionKinds{
    variant("dice-sum", kKindKeys<kDiceSumKeys, kDcStepKeys>),
    variant("dice-pool", kKindKeys<kDicePoolKeys, kPoolStepKeys>).since(24),
    variant("dice-highest", kKindKeys<kDiceHighestKeys, kDcStepKeys>).since(138),
    variant("roll-against", kKindKeys<kRollAgainstKeys, kAgainstStepKeys>).since(139),
    variant("symbol-pool", kAllSymbolPoolKeys).since(141),
};
inline constexpr Shape kResolution = tagged("kind", kFixedResolutionKeys, kResolutionKinds).readAs<DiceKind>();

}  // namespace bombowa::ruleset::format
