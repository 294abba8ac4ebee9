#pragma once

#include "format/builder_keys.h"
#include "format/list_keys.h"
#include "format/live_keys.h"
#include "format/migration_keys.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kUntrainedByKeys{required("by", integer(-20, 20), "A fixed amount added when untrained.")};
inline constexpr std::array kUntrainedAddKeys{
    required("add", kRef, "An amount from the sheet added when untrained.").since(419),
};
inline constexpr std::array kUntrainedOptions{word("normal|harder|refuse"), object(kUntrainedByKeys),
                                              object(kUntrainedAddKeys)};
inline constexpr Key kUntrainedKey =
    optional("untrained", either(kUntrainedOptions), "What happens to a character at the first tier.").since(41);

inline constexpr auto kSectionKeys = kNamed + std::array{kUntrainedKey};
inline constexpr auto kAbilityKeys =
    kNamed + std::array{
                 optional("short", safe(8), "A short form of the label."),
                 required("min", integer(), "The lowest score."),
                 required("max", integer(), "The highest score."),
                 required("default", integer(), "The score of a new character."),
                 kSectionKey.since(41),
                 optional("value", list(kRef, 1, 8), "Makes the score the total of these.").since(156),
                 optional("checkAdd", kRef, "A bonus to checks of the ability alone.").since(419),
             };
inline constexpr auto kSkillKeys = kNamed + std::array{
                                                optional("ability", kId, "The ability whose modifier it starts from."),
                                                optional("cap", kRef, "The most that its number can be.").since(39),
                                                kSectionKey.since(41),
                                                kUntrainedKey,
                                            };
inline constexpr Shape kSkill = object(kSkillKeys).named("skill");

inline constexpr auto kDerivedKeys = kNamed + std::array{
                                                  required("op", kTag, "How it is worked out."),
                                                  kSectionKey,
                                                  kHideWhenKey,
                                                  optional("signed", kTrue, "Shows it with + or -.").since(378),
                                              };
inline constexpr std::array kSumKeys{required("of", list(kRef, 1, 12), "The numbers to add.")};
inline constexpr std::array kExtremeKeys{required("of", list(kRef, 2, 12), "The numbers to choose from.")};
inline constexpr std::array kMultiplyKeys{required("of", list(kRef, 2, 6), "The numbers to multiply.")};
inline constexpr std::array kScaleKeys{
    required("of", kRef, "The number to scale."),
    required("multiplier", kNumber, "What it is multiplied by."),
    optional("round", kRounding, "How the product is rounded; otherwise down.").otherwise(R"("down")"),
};
inline constexpr Key kStepTableKey =
    required("table", kStepTable, "Pairs of a threshold and the result from there on.");
inline constexpr std::array kStepLookupKeys{required("from", kRef, "The number to look up."), kStepTableKey};
inline constexpr Key kTableDefaultKey =
    optional("default", kNumber, "The result when no entry applies; otherwise 0.").otherwise("0");
inline constexpr std::array kEnumSourceKeys{
    oneOf("field", kId, "An enum field."),
    oneOf("liveState", kId, "A live state."),
};
inline constexpr std::array kEnumTableKeys{
    required("from", object(kEnumSourceKeys), "Whose value is looked up."),
    required("table", map(kAnyString, kNumber, 1, 40), "The result for each value."),
    kTableDefaultKey,
};
inline constexpr std::array kWordsSourceKeys{required("field", kId, "A text or enum field.")};
inline constexpr std::array kWordsTableKeys{
    required("from", object(kWordsSourceKeys), "Whose text is searched."),
    required("table", map(kAnyString, kNumber, 1, 40), "The result for each phrase; the first one found wins."),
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
inline constexpr Shape kDerived = tagged("op", kDerivedKeys, kDerivedOps);

inline constexpr std::array kBonusRangeKeys{
    required("min", integer(-100), "The lowest bonus."),
    required("max", integer(-kLargestInteger, 100), "The highest bonus."),
};
inline constexpr std::array kAdvancementGrowth{Growth{.count = 24, .minor = 219}};
inline constexpr Key kAdvancementTextKey = optional("text", safe(400), "Tells the Game Master when to make a change.");
inline constexpr std::array kAdvancementKeys{
    optional("fields", list(kId, 0, 64).growing(kAdvancementGrowth), "The fields that may change."),
    optional("abilities", kBoolean, "Ability scores may change."),
    optional("skills", kBoolean, "Training in skills may change."),
    optional("saves", kBoolean, "Training in saves may change."),
    kAdvancementTextKey,
};
inline constexpr std::array kTotalKeys{
    required("fields", list(kId, 2, 24), "The number fields that share the limit."),
    required("max", integer(1, 100000), "The most that they may add up to."),
    optional("label", kLabel, "The name of the limit."),
};
inline constexpr std::array kProgressKeys{
    optional("label", safe(kUnbounded), "The name of the meter."),
    optional("except", list(kId, 0, kUnbounded), "Sections whose skills have no meter."),
};

inline constexpr std::array kFieldGrowth{Growth{.count = 160, .minor = 208}};
inline constexpr std::array kDerivedGrowth{Growth{.count = 60, .minor = 84}, Growth{.count = 120, .minor = 88},
                                           Growth{.count = 240, .minor = 111}, Growth{.count = 400, .minor = 729}};
inline constexpr std::array kSheetKeys{
    required("version", integer(1), "The number of this layout; raise it when stored sheets need migrating."),
    optional("sections", list(kObject<kSectionKeys>, 0, 20), "Headings that divide the sheet."),
    optional("abilities", list(kObject<kAbilityKeys>, 0, 20), "A character's basic scores."),
    optional("skills", list(kSkill, 0, 120), "What a character can be trained to do."),
    optional("saves", list(kSkill, 0, 40), "What a character can be trained to resist."),
    optional("skillTiers", list(kId, 1, 12), "The tiers on offer for skills; otherwise all."),
    optional("saveTiers", list(kId, 1, 12), "The tiers on offer for saves; otherwise all."),
    optional("bonusRange", object(kBonusRangeKeys), "Limits the free bonus on a skill or save.")
        .otherwise(R"({"min": -20, "max": 40})"),
    optional("fields", list(kField, 0, 240).growing(kFieldGrowth), "Values that a player fills in."),
    optional("derived", list(kDerived, 0, 800).growing(kDerivedGrowth),
             "Numbers worked out from others, top to bottom."),
    optional("lists", list(kObject<kListKeys>, 0, 20), "Tables to which a player adds rows."),
    optional("live", object(kLiveKeys), "What changes during play."),
    optional("migrations", list(kObject<kMigrationKeys>, 1, 32), "How older sheets are brought up to date.").since(77),
    optional("advancement", object(kAdvancementKeys), "Lasting changes that the Game Master may make.").since(142),
    optional("totals", list(kObject<kTotalKeys>, 1, 8), "Limits shared by several fields.").since(672),
    kBuilderKey.since(86),
    optional("progress", object(kProgressKeys), "Gives trained skills a practice meter.").since(826).notSimulated(),
};

}  // namespace bombowa::ruleset::format
