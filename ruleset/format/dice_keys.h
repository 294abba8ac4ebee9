#pragma once

#include "format/common_keys.h"

// The keys that belong to one kind of resolution.
namespace bombowa::ruleset::format {

inline constexpr Shape kFace = integer(2, 100);
inline constexpr Key kStepLabelKey = required("label", kLabel, "The word by which the Game Master asks for it.");
inline constexpr std::array kDcStepKeys{kStepLabelKey, required("dc", integer(-100, 1000), "Its difficulty.")};
inline constexpr std::array kPlainDiceKeys{
    required("count", integer(1, 10), "How many dice are thrown."),
    required("sides", integer(2, 1000), "The sides of each."),
};
inline constexpr std::array kDieKeys{required("sides", kFace, "The sides of each die.")};
inline constexpr std::array kSituationalKeys{
    required("min", integer(-20, 0), "The most dice taken away, as a negative number."),
    required("max", integer(0, 20), "The most dice added."),
};
inline constexpr Key kSituationalKey =
    optional("situationalDice", object(kSituationalKeys), "Lets the Game Master add or remove dice.");
inline constexpr Key kMeaningKey = optional("text", safe(200), "Tells the Game Master what it means.");
inline constexpr std::array kRethrowKeys{
    required("upTo", integer(1, 999), "The highest face that is thrown again."),
    required("mode", word("once|until"), "Whether a die gets one more throw, or as many as it needs."),
};

inline constexpr Shape kFaceWorth = integer(-100, 1000);
inline constexpr auto kSumDiceKeys =
    kPlainDiceKeys + std::array{optional("faces", list(kFaceWorth, 2, 20), "What each face is worth.").since(136)};
inline constexpr Shape kNaturalPolicy = word("none|both|max-only|min-only");
inline constexpr std::array kNaturalKeys{
    optional("check", kNaturalPolicy, "Which extreme faces settle a check outright.").otherwise(R"("none")"),
    optional("save", kNaturalPolicy, "Which extreme faces settle a save outright.").otherwise(R"("none")"),
};
inline constexpr std::array kOpenEndedKeys{
    someOf("high", integer(2, 1000), "From this face up, another throw is added."),
    someOf("low", integer(1, 999), "From this face down, another throw is subtracted."),
};
inline constexpr Shape kNaturalFace = integer(1, 1000);
inline constexpr std::array kDiceSumKeys{
    optional("dice", object(kSumDiceKeys), "The dice that are added up; otherwise 1d20.")
        .otherwise(R"({"count": 1, "sides": 20})"),
    optional("advantage", kBoolean, "Allows rolling twice and keeping one result.").otherwise("false"),
    optional("naturals", object(kNaturalKeys), "Automatic success and failure on a single die."),
    optional("openEnded", object(kOpenEndedKeys), "Lets extreme faces roll on.").since(136),
    optional("unmodified", list(kNaturalFace, 1, 6), "Faces that the record points out.").since(136),
};

inline constexpr std::array kPoolSizeKeys{
    required("min", integer(0, 100), "The fewest dice thrown."),
    required("max", integer(1, 100), "The most dice thrown."),
    optional("abilityPlusAbility", kBoolean, "Lets an ability check add a second ability.").since(37),
};
inline constexpr std::array kTargetKeys{
    required("default", kFace, "The face that a die usually needs."),
    required("min", kFace, "The lowest that it can be set."),
    required("max", kFace, "The highest that it can be set."),
    optional("from", kRef, "Takes the face from the sheet.").since(137),
};
inline constexpr std::array kFaceRuleKeys{
    someOf("from", kFace, "The face from which it always applies."),
    someOf("min", kFace, "The lowest face that one check may ask for.").since(37),
};
inline constexpr std::array kLowFaceKeys{required("upTo", integer(1, 99), "The highest face that counts as low.")};
inline constexpr auto kBotchKeys =
    kLowFaceKeys + std::array{optional("rule", word("noSuccesses|halfOrMore"), "When low dice make a botch.")
                                  .otherwise(R"("noSuccesses")")
                                  .since(37)};
inline constexpr std::array kExceptionalKeys{required("successes", integer(1, 100), "How many it takes.")};
inline constexpr auto kNamedRethrowKeys = std::array{kIdKey} + kRethrowKeys;
inline constexpr auto kStanceKeys =
    kNamed + std::array{
                 required("count", word("below|above"), "The side of the target on which a die succeeds."),
                 required("skills", list(kId, 1, 40), "The skills that are rolled this way."),
             };
inline constexpr std::array kExactKeys{
    required("label", safe(40), "The name for such a die."),
    optional("counts", kBoolean, "Set to false if in a stance it is no success.").otherwise("true"),
    kMeaningKey,
};
inline constexpr std::array kDicePoolKeys{
    optional("die", object(kDieKeys), "The die of the pool; otherwise d10.").otherwise(R"({"sides": 10})"),
    optional("pool", object(kPoolSizeKeys), "Limits the pool; otherwise 1 to 40 dice.")
        .otherwise(R"({"min": 1, "max": 40})"),
    required("target", object(kTargetKeys), "The face that makes a die a success."),
    optional("double", object(kFaceRuleKeys), "High faces count twice."),
    optional("explode", object(kFaceRuleKeys), "High faces add a die."),
    optional("cancel", object(kLowFaceKeys), "Each low face takes a success away."),
    optional("botch", object(kBotchKeys), "Low faces can make a critical failure."),
    optional("exceptional", object(kExceptionalKeys), "Many successes make a critical one."),
    kSituationalKey,
    optional("reroll", list(kObject<kNamedRethrowKeys>, 1, 6), "Free re-throws that a check may name.").since(38),
    optional("stances", list(kObject<kStanceKeys>, 1, 6), "Skills that roll under or over the target.").since(137),
    optional("exact", object(kExactKeys), "Points out dice that equal the target.").since(137),
};
inline constexpr Key kSuccessesKey = required("successes", integer(1, 100), "The successes that it takes.");
inline constexpr Key kStepTargetKey = optional("target", kFace, "The face that a die needs at this step.");
inline constexpr std::array kPoolStepKeys{kStepLabelKey, kSuccessesKey, kStepTargetKey};

inline constexpr std::array kHighestSizeKeys{
    required("min", integer(0, 20), kPoolSizeKeys[0].help),
    required("max", integer(1, 20), kPoolSizeKeys[1].help),
};
inline constexpr std::array kHighestCriticalKeys{
    required("count", integer(2, 10), "How many high dice it takes."),
    optional("face", kFace, "The lowest face that is high; otherwise the top one."),
};
inline constexpr std::array kDarkKeys{
    required("label", safe(40), "The name for these dice."),
    required("max", integer(1, 10), "The most of them in one roll."),
    kMeaningKey,
    optional("outcome", word("all|light"), "Which dice decide the result; otherwise all.")
        .otherwise(R"("all")")
        .since(149),
};
inline constexpr std::array kDiceHighestKeys{
    optional("die", object(kDieKeys), "The die of the pool; otherwise d6.").otherwise(R"({"sides": 6})"),
    optional("pool", object(kHighestSizeKeys), "Limits the pool; otherwise 0 to 10 dice.")
        .otherwise(R"({"min": 0, "max": 10})"),
    optional("keep", integer(1, 3), "How many of the highest dice are added; otherwise one.").otherwise("1"),
    optional("zeroDice", word("lowest-of-two|fail"), "What an empty pool does; otherwise the lower of two.")
        .otherwise(R"("lowest-of-two")"),
    optional("critical", object(kHighestCriticalKeys), "Several high dice make a critical success."),
    optional("dark", object(kDarkKeys), "Extra dice of a second colour."),
    kSituationalKey,
};

inline constexpr std::array kWhenTargetKeys{
    optional("atLeast", integer(-1000, 10000), "The lowest target at which the rule holds."),
    optional("below", integer(-1000, 10000), "The target from which it no longer holds."),
};
inline constexpr std::array kCriticalRuleKeys{
    someOf("from", integer(1, 10000), "The lowest roll that is critical."),
    someOf("to", integer(1, 10000), "The highest roll that is critical."),
    someOf("pastTarget", integer(1, 1000), "Missing the target by this much is critical."),
    optional("whenTarget", object(kWhenTargetKeys), "Confines the rule to some targets."),
};
inline constexpr std::array kTensKeys{required("max", integer(1, 3), "The most extra tens dice.")};
inline constexpr std::array kRollAgainstKeys{
    optional("dice", object(kPlainDiceKeys), "The dice that are added up; otherwise 1d100.")
        .otherwise(R"({"count": 1, "sides": 100})"),
    optional("against", word("at-most|at-least"), "The side of the target that succeeds; otherwise at-most.")
        .otherwise(R"("at-most")"),
    optional("criticalSuccess", list(kObject<kCriticalRuleKeys>, 1, 6), "Rolls that succeed critically."),
    optional("criticalFailure", list(kObject<kCriticalRuleKeys>, 1, 6), "Rolls that fail critically."),
    optional("tens", object(kTensKeys), "Bonus and penalty dice on a d100."),
};
inline constexpr Key kTargetShiftKey = required("dc", integer(-1000, 1000), "The number added to the target.");
inline constexpr Key kDivideKey = optional("divide", integer(2, 10), "Divides the character's number first.");
inline constexpr std::array kAgainstStepKeys{kStepLabelKey, kTargetShiftKey, kDivideKey};

inline constexpr auto kSymbolKeys = kNamed + std::array{
                                                 optional("cancels", kId, "The symbol that it cancels, one for one."),
                                                 optional("counts", kId, "A symbol that it also counts as."),
                                                 kMeaningKey,
                                             };
inline constexpr Shape kSymbolFace = list(kId, 0, 3);
inline constexpr auto kSymbolDieKeys =
    kNamed + std::array{required("faces", list(kSymbolFace, 2, 20), "The symbols on each face.")};
inline constexpr std::array kSymbolSetKeys{
    required("symbols", list(kObject<kSymbolKeys>, 2, 10), "The symbols that dice can show."),
    required("dice", list(kObject<kSymbolDieKeys>, 2, 8), "The dice that the game uses."),
};
inline constexpr std::array kSuccessSymbolKeys{
    required("symbol", kId, "The symbol that counts."),
    optional("needed", integer(1, 10), "How many must be left; otherwise one.").otherwise("1"),
};
inline constexpr Key kShareDieKey = required("die", kId, "The die that is thrown.");
inline constexpr Key kUpgradeKey = optional("upgrade", kId, "The die that an upgrade turns it into.");
inline constexpr std::array kOwnDiceKeys{
    kShareDieKey,
    kUpgradeKey,
    optional("build", word("larger-upgraded|sum"), "How ability and training make the pool.")
        .otherwise(R"("larger-upgraded")"),
    optional("max", integer(1, 12), "The most such dice; otherwise 6.").otherwise("6"),
};
inline constexpr std::array kOpposingDiceKeys{
    kShareDieKey, kUpgradeKey, optional("max", integer(1, 12), "The most such dice; otherwise 5.").otherwise("5")};
inline constexpr std::array kSideDiceKeys{
    kShareDieKey, optional("max", integer(1, 6), "The most such dice; otherwise 3.").otherwise("3")};
inline constexpr std::array kSymbolPoolKeys{
    required("success", object(kSuccessSymbolKeys), "What makes a roll succeed."),
    required("pool", object(kOwnDiceKeys), "The character's own dice."),
    required("difficulty", object(kOpposingDiceKeys), "The dice that the difficulty adds."),
    optional("boost", object(kSideDiceKeys), "The dice that a bonus adds."),
    optional("setback", object(kSideDiceKeys), "The dice that a penalty adds."),
    optional("criticalSuccess", kId, "The symbol that marks a critical success."),
    optional("criticalFailure", kId, "The symbol that marks a critical failure."),
    optional("allowOwnUpgrade", kBoolean, "Lets a check upgrade the character's own dice.").since(150),
};

}  // namespace bombowa::ruleset::format
