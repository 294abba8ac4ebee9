#pragma once

#include "format/common_keys.h"
#include "model/dice.h"

// The keys that belong to one kind of resolution.
namespace bombowa::ruleset::format {

inline constexpr Shape kFace = integer(2, 100);
inline constexpr Key kStepLabelKey = required(
    "label", kLabel, {"The word by which the Game Master asks for it.", "Słowo, którym prosi o to Mistrz Gry."});
inline constexpr std::array kDcStepKeys{kStepLabelKey,
                                        required("dc", integer(-100, 1000), {"Its difficulty.", "Jego trudność."})};
inline constexpr std::array kPlainDiceKeys{
    required("count", integer(1, 10), {"How many dice are thrown.", "Iloma kośćmi się rzuca."}),
    required("sides", integer(2, 1000), {"The sides of each die.", "Liczba ścianek każdej z nich."}),
};
inline constexpr std::array kDieKeys{
    required("sides", kFace, {"The sides of each die.", "Liczba ścianek każdej kości."})};
inline constexpr std::array kSituationalKeys{
    required(
        "min", integer(-20, 0),
        {"The most dice taken away, as a negative number.", "Ile najwyżej kości można odjąć, jako liczba ujemna."}),
    required("max", integer(0, 20), {"The most dice added.", "Ile najwyżej kości można dodać."}),
};
inline constexpr Key kSituationalKey =
    optional("situationalDice", object(kSituationalKeys),
             {"Lets the Game Master add or remove dice.", "Pozwala Mistrzowi Gry dodawać i odejmować kości."});
inline constexpr Key kMeaningKey =
    optional("text", safe(200), {"Tells the Game Master what it means.", "Wyjaśnia Mistrzowi Gry, co to oznacza."});
inline constexpr std::array kRethrowKeys{
    required("upTo", integer(1, 999),
             {"The highest face that is thrown again.", "Najwyższa ścianka, którą się przerzuca."}),
    required(
        "mode", word("once|until"),
        {"Whether a die gets one more throw, or as many as it needs.", "Czy kość przerzuca się raz, czy do skutku."}),
};

inline constexpr Shape kFaceWorth = integer(-100, 1000);
inline constexpr auto kSumDiceKeys =
    std::array{required("count", integer(0, 10),
                        {"How many dice are thrown. With 0, the sheet's number alone decides.",
                         "Iloma kośćmi się rzuca. Przy 0 rozstrzyga sama wartość z karty."}),
               kPlainDiceKeys[1],
               optional("faces", list(kFaceWorth, 2, 20), {"What each face is worth.", "Ile warta jest każda ścianka."})
                   .since(136)};
inline constexpr Shape kNaturalPolicy = word("none|both|max-only|min-only").readAs<DiceSum::Naturals>();
inline constexpr std::array kNaturalKeys{
    optional("check", kNaturalPolicy,
             {"Which extreme faces settle a check outright.", "Które skrajne ścianki od razu rozstrzygają test."})
        .otherwise(R"("none")"),
    optional(
        "save", kNaturalPolicy,
        {"Which extreme faces settle a save outright.", "Które skrajne ścianki od razu rozstrzygają rzut obronny."})
        .otherwise(R"("none")"),
};
inline constexpr std::array kOpenEndedKeys{
    someOf("high", integer(2, 1000),
           {"From this face up, another throw is added.", "Od tej ścianki wzwyż dodaje się kolejny rzut."}),
    someOf("low", integer(1, 999),
           {"From this face down, another throw is subtracted.", "Od tej ścianki w dół odejmuje się kolejny rzut."}),
};
inline constexpr Shape kNaturalFace = integer(1, 1000);
inline constexpr std::array kDualityKeys{
    required("dice", list(kObject<kNamed>, 2, 2),
             {"The names of the first die and the second.", "Nazwy pierwszej i drugiej kości."}),
    optional("tieIsCritical", kBoolean,
             {"Set to false if equal dice are no critical success.",
              "Ustaw false, jeśli równe kości nie dają krytycznego sukcesu."})
        .otherwise("true"),
    kMeaningKey,
};
inline constexpr std::array kPlotFaceKeys{
    required("face", integer(1, 20), {"The number of the face.", "Numer ścianki."}),
    required("symbol", word("complication|opportunity").readAs<DiceSum::PlotDie::Symbol>().orNull(),
             {"What the face shows, or null for no symbol.", "Co pokazuje ścianka; null oznacza brak symbolu."}),
    optional("bonus", integer(-20, 20), {"What the face adds to the total.", "Ile ścianka dodaje do wyniku."}),
};
inline constexpr std::array kPlotDieKeys{
    required("label", safe(40), {"The name for this die.", "Nazwa tej kości."}),
    required("sides", integer(2, 20), {"The sides of this die.", "Liczba ścianek tej kości."}),
    required("faces", list(kObject<kPlotFaceKeys>, 1, 20),
             {"The faces that are not blank.", "Ścianki, które nie są puste."}),
    kMeaningKey,
};
inline constexpr std::array kNaturalTotalKeys{
    someOf("atLeast", integer(-1000, 10000),
           {"From this total up, the roll is a critical success.", "Od tej sumy wzwyż rzut jest krytycznym sukcesem."}),
    someOf("atMost", integer(-1000, 10000),
           {"From this total down, the roll is a critical failure.", "Od tej sumy w dół rzut jest krytyczną porażką."}),
};
inline constexpr std::array kTierShiftKeys{
    required("max", integer(1, 3),
             {"The most bands by which a result moves.", "O ile najwyżej przedziałów przesuwa się wynik."}),
    kMeaningKey,
};
inline constexpr std::array kDiceSumKeys{
    optional("dice", object(kSumDiceKeys),
             {"The dice that are added up; otherwise 1d20.", "Sumowane kości; domyślnie 1d20."})
        .otherwise(R"({"count": 1, "sides": 20})"),
    optional("advantage", kBoolean,
             {"Allows rolling twice and keeping one result.", "Pozwala rzucić dwa razy i zachować jeden wynik."})
        .otherwise("false"),
    optional("naturals", object(kNaturalKeys),
             {"Automatic success and failure on a single die.", "Automatyczny sukces i porażka na jednej kości."}),
    optional("openEnded", object(kOpenEndedKeys),
             {"Lets extreme faces trigger another throw.", "Pozwala dorzucać po skrajnych ściankach."})
        .since(136),
    optional("unmodified", list(kNaturalFace, 1, 6),
             {"Faces that the record points out.", "Ścianki wyróżniane w zapisie rzutu."})
        .since(136),
    optional("duality", object(kDualityKeys),
             {"Names the two dice, so that the record says which is higher.",
              "Nadaje nazwy dwóm kościom, aby zapis rzutu podawał, która jest wyższa."})
        .since(821),
    optional("plotDie", object(kPlotDieKeys),
             {"An extra die for checks that matter to the story.", "Dodatkowa kość do testów ważnych dla opowieści."})
        .since(822),
    optional("naturalTotal", object(kNaturalTotalKeys),
             {"Totals of the dice alone that settle a roll outright.",
              "Sumy samych kości, które od razu rozstrzygają rzut."})
        .since(823),
    optional("tierShift", object(kTierShiftKeys),
             {"Lets the Game Master move a result to a better or worse band.",
              "Pozwala Mistrzowi Gry przesunąć wynik do lepszego lub gorszego przedziału."})
        .since(823),
};

inline constexpr std::array kPoolSizeKeys{
    required("min", integer(0, 100), {"The fewest dice thrown.", "Najmniejsza liczba kości w rzucie."}),
    required("max", integer(1, 100), {"The most dice thrown.", "Największa liczba kości w rzucie."}),
    optional("abilityPlusAbility", kBoolean,
             {"Lets an ability check add a second ability.", "Pozwala dodać drugą cechę do testu cechy."})
        .since(37),
};
inline constexpr std::array kTargetKeys{
    required("default", kFace, {"The face that a die usually needs.", "Ścianka, którą kość zwykle musi osiągnąć."}),
    required("min", kFace, {"The lowest that it can be set.", "Najniższe możliwe ustawienie."}),
    required("max", kFace, {"The highest that it can be set.", "Najwyższe możliwe ustawienie."}),
    optional("from", kRef, {"Takes the face from the sheet.", "Odczytuje ściankę z karty."}).since(137),
};
inline constexpr std::array kFaceRuleKeys{
    someOf("from", kFace, {"The face from which it always applies.", "Ścianka, od której działa zawsze."}),
    someOf("min", kFace,
           {"The lowest face that one check may ask for.", "Najniższa ścianka, o jaką może poprosić test."})
        .since(37),
};
inline constexpr std::array kLowFaceKeys{
    required("upTo", integer(1, 99), {"The highest face that counts as low.", "Najwyższa ścianka uznawana za niską."})};
inline constexpr auto kBotchKeys =
    kLowFaceKeys + std::array{optional("rule", word("noSuccesses|halfOrMore"),
                                       {"When low dice make a botch.", "Kiedy niskie kości oznaczają pecha."})
                                  .otherwise(R"("noSuccesses")")
                                  .since(37)};
inline constexpr std::array kExceptionalKeys{
    required("successes", integer(1, 100), {"How many it takes.", "Ile ich potrzeba."})};
inline constexpr auto kNamedRethrowKeys = std::array{kIdKey} + kRethrowKeys;
inline constexpr auto kStanceKeys =
    kNamed +
    std::array{
        required("count", word("below|above"),
                 {"The side of the target on which a die succeeds.", "Po której stronie progu kość daje sukces."}),
        required("skills", list(kId, 1, 40),
                 {"The skills that are rolled this way.", "Umiejętności, na które rzuca się w ten sposób."}),
    };
inline constexpr std::array kExactKeys{
    required("label", safe(40), {"The name for such a die.", "Nazwa takiej kości."}),
    optional("counts", kBoolean,
             {"Set to false if in a stance it is no success.", "Ustaw false, jeśli w postawie nie jest sukcesem."})
        .otherwise("true"),
    kMeaningKey,
};
inline constexpr std::array kPairsKeys{
    required("from", kFace,
             {"The lowest face that can be half of a pair.", "Najniższa ścianka, która może wejść do pary."}),
    required("successes", integer(3, 10), {"The successes that a pair is worth.", "Ile sukcesów jest warta para."}),
};
inline constexpr std::array kHungerKeys{
    required("label", safe(40), {"The name for these dice.", "Nazwa tych kości."}),
    required("max", integer(1, 10), {"The most of them in one roll.", "Ile najwyżej może ich być w jednym rzucie."}),
    kMeaningKey,
};
inline constexpr auto kDiceGroupKeys =
    kNamed + std::array{
                 required("from", word("ability|skill|gear").readAs<DicePool::Group::From>(),
                          {"Where the group's dice come from.", "Skąd pochodzą kości tej grupy."}),
                 optional("banes", kBoolean,
                          {"Set to false if a 1 in this group is no bane, and may be pushed.",
                           "Ustaw false, jeśli jedynka w tej grupie nie jest zgubą i wolno ją przerzucić."})
                     .otherwise("true"),
             };
inline constexpr std::array kPushKeys{kMeaningKey};
inline constexpr std::array kDicePoolKeys{
    optional("die", object(kDieKeys), {"The die of the pool; otherwise d10.", "Kość puli; domyślnie d10."})
        .otherwise(R"({"sides": 10})"),
    optional("pool", object(kPoolSizeKeys),
             {"Limits the pool; otherwise 1 to 40 dice.", "Ogranicza pulę; domyślnie od 1 do 40 kości."})
        .otherwise(R"({"min": 1, "max": 40})"),
    required("target", object(kTargetKeys),
             {"The face that makes a die a success.", "Ścianka, przy której kość daje sukces."}),
    optional("double", object(kFaceRuleKeys), {"High faces count twice.", "Wysokie ścianki liczą się podwójnie."}),
    optional("explode", object(kFaceRuleKeys), {"High faces add a die.", "Wysokie ścianki dodają kość."}),
    optional("cancel", object(kLowFaceKeys),
             {"Each low face takes a success away.", "Każda niska ścianka odbiera jeden sukces."}),
    optional("botch", object(kBotchKeys),
             {"Low faces can make a critical failure.", "Niskie ścianki mogą dać krytyczną porażkę."}),
    optional("exceptional", object(kExceptionalKeys),
             {"Many successes make a critical one.", "Wiele sukcesów daje sukces krytyczny."}),
    kSituationalKey,
    optional("reroll", list(kObject<kNamedRethrowKeys>, 1, 6),
             {"Free re-throws that a check may name.", "Darmowe przerzuty, które może wskazać test."})
        .since(38),
    optional(
        "stances", list(kObject<kStanceKeys>, 1, 6),
        {"Skills that roll under or over the target.", "Umiejętności, w których rzuca się poniżej lub powyżej progu."})
        .since(137),
    optional("exact", object(kExactKeys), {"Points out dice that equal the target.", "Wyróżnia kości równe progowi."})
        .since(137),
    optional("pairs", object(kPairsKeys),
             {"Two high dice are worth more, and make a success critical.",
              "Dwie wysokie kości są warte więcej i czynią sukces krytycznym."})
        .since(824),
    optional("hunger", object(kHungerKeys),
             {"Dice that replace ordinary ones, and can taint the result.",
              "Kości, które zastępują zwykłe i mogą skazić wynik."})
        .since(824),
    optional(
        "groups", list(kObject<kDiceGroupKeys>, 1, 3),
        {"Divides the pool into ability, skill and gear dice.", "Dzieli pulę na kości cechy, umiejętności i sprzętu."})
        .since(826),
    optional("push", object(kPushKeys),
             {"Lets the failed dice of a roll be thrown once more.",
              "Pozwala raz przerzucić nieudane kości, czyli forsować rzut."})
        .since(826),
};
inline constexpr Key kSuccessesKey =
    required("successes", integer(1, 100), {"The successes that it takes.", "Liczba potrzebnych sukcesów."});
inline constexpr Key kStepTargetKey = optional(
    "target", kFace, {"The face that a die needs at this step.", "Ścianka, którą kość musi osiągnąć na tym szczeblu."});
inline constexpr std::array kPoolStepKeys{kStepLabelKey, kSuccessesKey, kStepTargetKey};

inline constexpr std::array kHighestSizeKeys{
    required("min", integer(0, 20), kPoolSizeKeys[0].help),
    required("max", integer(1, 20), kPoolSizeKeys[1].help),
};
inline constexpr std::array kHighestCriticalKeys{
    required("count", integer(2, 10), {"How many high dice it takes.", "Ile potrzeba wysokich kości."}),
    optional("face", kFace,
             {"The lowest face that is high; otherwise the top one.",
              "Najniższa ścianka uznawana za wysoką; domyślnie najwyższa."}),
};
inline constexpr std::array kDarkKeys{
    required("label", safe(40), {"The name for these dice.", "Nazwa tych kości."}),
    required("max", integer(1, 10), {"The most of them in one roll.", "Ile najwyżej może ich być w jednym rzucie."}),
    kMeaningKey,
    optional("outcome", word("all|light"),
             {"Which dice decide the result; otherwise all.", "Które kości decydują o wyniku; domyślnie wszystkie."})
        .otherwise(R"("all")")
        .since(149),
};
inline constexpr std::array kDiceHighestKeys{
    optional("die", object(kDieKeys), {"The die of the pool; otherwise d6.", "Kość puli; domyślnie d6."})
        .otherwise(R"({"sides": 6})"),
    optional("pool", object(kHighestSizeKeys),
             {"Limits the pool; otherwise 0 to 10 dice.", "Ogranicza pulę; domyślnie od 0 do 10 kości."})
        .otherwise(R"({"min": 0, "max": 10})"),
    optional("keep", integer(1, 3),
             {"How many of the highest dice are added; otherwise one.",
              "Ile najwyższych kości się sumuje; domyślnie jedną."})
        .otherwise("1"),
    optional(
        "zeroDice", word("lowest-of-two|fail"),
        {"What an empty pool does; otherwise the lower of two.", "Co daje pusta pula; domyślnie niższą z dwóch kości."})
        .otherwise(R"("lowest-of-two")"),
    optional("critical", object(kHighestCriticalKeys),
             {"Several high dice make a critical success.", "Kilka wysokich kości daje krytyczny sukces."}),
    optional("dark", object(kDarkKeys), {"Extra dice of a second colour.", "Dodatkowe kości w drugim kolorze."}),
    kSituationalKey,
};

inline constexpr std::array kWhenTargetKeys{
    optional("atLeast", integer(-1000, 10000),
             {"The lowest target at which the rule holds.", "Najniższa wartość docelowa, przy której reguła działa."}),
    optional("below", integer(-1000, 10000),
             {"The target from which it no longer holds.", "Wartość docelowa, od której już nie działa."}),
};
inline constexpr std::array kCriticalRuleKeys{
    someOf("from", integer(1, 10000), {"The lowest roll that is critical.", "Najniższy rzut krytyczny."}),
    someOf("to", integer(1, 10000), {"The highest roll that is critical.", "Najwyższy rzut krytyczny."}),
    someOf("pastTarget", integer(1, 1000),
           {"Missing the target by this much is critical.", "Chybienie wartości docelowej o tyle jest krytyczne."}),
    optional("whenTarget", object(kWhenTargetKeys),
             {"Confines the rule to some targets.", "Ogranicza regułę do niektórych wartości docelowych."}),
};
inline constexpr std::array kTensKeys{
    required("max", integer(1, 3), {"The most extra tens dice.", "Największa liczba dodatkowych kości dziesiątek."})};
inline constexpr std::array kRollAgainstKeys{
    optional("dice", object(kPlainDiceKeys),
             {"The dice that are added up; otherwise 1d100.", "Sumowane kości; domyślnie 1d100."})
        .otherwise(R"({"count": 1, "sides": 100})"),
    optional("against", word("at-most|at-least"),
             {"The side of the target that succeeds; otherwise at-most.",
              "Po której stronie wartości docelowej jest sukces; domyślnie at-most."})
        .otherwise(R"("at-most")"),
    optional("criticalSuccess", list(kObject<kCriticalRuleKeys>, 1, 6),
             {"Rolls that succeed critically.", "Rzuty dające krytyczny sukces."}),
    optional("criticalFailure", list(kObject<kCriticalRuleKeys>, 1, 6),
             {"Rolls that fail critically.", "Rzuty dające krytyczną porażkę."}),
    optional("tens", object(kTensKeys), {"Bonus and penalty dice on a d100.", "Kości premiowe i karne przy d100."}),
};
inline constexpr Key kTargetShiftKey =
    required("dc", integer(-1000, 1000), {"The number added to the target.", "Liczba dodawana do wartości docelowej."});
inline constexpr Key kDivideKey =
    optional("divide", integer(2, 10), {"Divides the character's number first.", "Najpierw dzieli wartość postaci."});
inline constexpr std::array kAgainstStepKeys{kStepLabelKey, kTargetShiftKey, kDivideKey};

inline constexpr auto kSymbolKeys =
    kNamed +
    std::array{
        optional("cancels", kId, {"The symbol that it cancels, one for one.", "Symbol, który znosi, jeden za jeden."}),
        optional("counts", kId, {"A symbol that it also counts as.", "Symbol, za który również się liczy."}),
        kMeaningKey,
    };
inline constexpr Shape kSymbolFace = list(kId, 0, 3);
inline constexpr auto kSymbolDieKeys =
    kNamed + std::array{required("faces", list(kSymbolFace, 2, 20),
                                 {"The symbols on each face.", "Symbole na każdej ściance."})};
inline constexpr std::array kSymbolSetKeys{
    required("symbols", list(kObject<kSymbolKeys>, 2, 10),
             {"The symbols that dice can show.", "Symbole, które mogą wypaść na kościach."}),
    required("dice", list(kObject<kSymbolDieKeys>, 2, 8), {"The dice that the game uses.", "Kości używane w grze."}),
};
inline constexpr std::array kSuccessSymbolKeys{
    required("symbol", kId, {"The symbol that counts.", "Symbol, który się liczy."}),
    optional("needed", integer(1, 10),
             {"How many must be left; otherwise one.", "Ile musi ich zostać; domyślnie jeden."})
        .otherwise("1"),
};
inline constexpr Key kShareDieKey = required("die", kId, {"The die that is thrown.", "Kość, którą się rzuca."});
inline constexpr Key kUpgradeKey =
    optional("upgrade", kId, {"The die that an upgrade turns it into.", "Kość, w którą zmienia ją ulepszenie."});
inline constexpr std::array kOwnDiceKeys{
    kShareDieKey,
    kUpgradeKey,
    optional("build", word("larger-upgraded|sum"),
             {"How ability and training make the pool.", "Jak z cechy i wyszkolenia powstaje pula."})
        .otherwise(R"("larger-upgraded")"),
    optional("max", integer(1, 12),
             {"The most such dice; otherwise 6.", "Największa liczba takich kości; domyślnie 6."})
        .otherwise("6"),
};
inline constexpr std::array kOpposingDiceKeys{
    kShareDieKey, kUpgradeKey,
    optional("max", integer(1, 12),
             {"The most such dice; otherwise 5.", "Największa liczba takich kości; domyślnie 5."})
        .otherwise("5")};
inline constexpr std::array kSideDiceKeys{
    kShareDieKey,
    optional("max", integer(1, 6), {"The most such dice; otherwise 3.", "Największa liczba takich kości; domyślnie 3."})
        .otherwise("3")};
inline constexpr std::array kSymbolPoolKeys{
    required("success", object(kSuccessSymbolKeys), {"What makes a roll succeed.", "Co decyduje o sukcesie rzutu."}),
    required("pool", object(kOwnDiceKeys), {"The character's own dice.", "Własne kości postaci."}),
    required("difficulty", object(kOpposingDiceKeys),
             {"The dice that the difficulty adds.", "Kości, które dodaje trudność."}),
    optional("boost", object(kSideDiceKeys), {"The dice that a bonus adds.", "Kości, które dodaje premia."}),
    optional("setback", object(kSideDiceKeys), {"The dice that a penalty adds.", "Kości, które dodaje kara."}),
    optional("criticalSuccess", kId,
             {"The symbol that marks a critical success.", "Symbol oznaczający krytyczny sukces."}),
    optional("criticalFailure", kId,
             {"The symbol that marks a critical failure.", "Symbol oznaczający krytyczną porażkę."}),
    optional("allowOwnUpgrade", kBoolean,
             {"Lets a check upgrade the character's own dice.", "Pozwala w teście ulepszać własne kości postaci."})
        .since(150),
};

}  // namespace bombowa::ruleset::format
