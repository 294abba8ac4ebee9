#pragma once

#include "format/common_keys.h"

// What picking a catalog's entry in the builder gives, and the shapes that steps share with it.
namespace bombowa::ruleset::format {

inline constexpr std::array kRatingTargetKeys{
    oneOf("ability", kId, "An ability's score."),
    oneOf("field", kId, "The value of a number field."),
    oneOf("bonus", kId, "The free bonus of a skill or a save."),
    oneOf("skill", kId, "A skill's rating, as ratingTiers counts it."),
    oneOf("save", kId, "A save's rating, as ratingTiers counts it."),
};
inline constexpr Shape kRatingTarget = object(kRatingTargetKeys).named("ratingTarget");
inline constexpr Key kRatingTargetKey = required("target", kRatingTarget, "The rating that changes.");

inline constexpr std::array kWantedWordForms{kNumber, kShortString};
inline constexpr Shape kWantedWord = either(kWantedWordForms);
inline constexpr std::array kQuotaKeys{
    required("filter", kId, "The filter to look at."),
    required("value", kWantedWord, "Picks with this value are counted."),
    required("min", integer(0, 20), "How many such picks are wanted."),
    required("max", integer(0, 20), "How many such picks are allowed."),
};
inline constexpr std::array kPyramidKeys{required("filter", kId, "The number filter that holds an entry's tier.")};
inline constexpr std::array kPickLimitKeys{
    optional("quotas", list(kObject<kQuotaKeys>, 1, 12), "Limits on the picks that share a value.").since(151),
    optional("distinctBy", kId, "A filter in which all picks must differ.").since(151),
    optional("quotaBelow", object(kPyramidKeys), "Each tier must have fewer picks than the one below.").since(151),
};

inline constexpr std::array kAnyChoiceKeys{
    optional("id", kId, "The name under which the answer is stored; otherwise its place.").since(151),
    optional("countFrom", kRef, "Reads the count from the sheet. It needs max.").since(151),
    optional("excludeChoices", list(kAnyString, 1, 20), "Earlier choices, as step/choice, whose answers are barred.")
        .since(151),
};
inline constexpr Key kChoiceMaxKey = optional("max", integer(1, 20), "The most that countFrom can ask for.").since(151);
inline constexpr Key kChoiceCountKey = required("count", integer(1, 20), "How many are chosen.");

inline constexpr auto kAbilityChoiceKeys =
    std::array{
        required("count", integer(1, 6), kChoiceCountKey.help),
        required("amount", integer(-20, 20), "What each chosen score gains."),
        optional("from", list(kId, 1, 20), "The only abilities on offer.").since(151),
        optional("except", list(kId, 0, 20), "Abilities that are not on offer."),
        optional("repeat", kBoolean, "Lets one score be chosen several times.").since(93),
        optional("upTo", integer(1, 99), "This choice takes no score past this.").since(96),
        optional("partialFrom", integer(-20, 99), "From this score up, only every second increase counts.").since(211),
        optional("max", integer(1, 6), kChoiceMaxKey.help).since(151),
    } +
    kAnyChoiceKeys;
inline constexpr Shape kIncrease = integer(-20, 20);
inline constexpr std::array kGrantedAbilityKeys{
    optional("add", map(kAnyString, kIncrease), "What is added to each of these scores."),
    optional("choose", list(kObject<kAbilityChoiceKeys>, 1, 3), "Increases that the player places."),
};

inline constexpr auto kTrainingChoiceKeys =
    std::array{
        required("what", word("skills|saves"), "Whether skills or saves are chosen."),
        kChoiceCountKey,
        optional("from", list(kId, 1, 120), "The only ones on offer; otherwise all."),
        optional("tier", kId, "The tier that they are trained to.").since(151),
        optional("held", kId, "Offers only what picks already train to this tier.").since(105),
        optional("only", word("any|trained|untrained"), "Offers only those that have, or lack, training.").since(151),
        optional("onDuplicate", word("replace"), "An answer that is already trained earns another in its place.")
            .since(151),
        optional("replacementFrom", list(kId, 1, 120), "The only ones on offer in its place.").since(155),
        kChoiceMaxKey,
    } +
    kAnyChoiceKeys;
inline constexpr Shape kTrainingChoice = object(kTrainingChoiceKeys).named("trainingChoice");
inline constexpr Key kTrainingChoicesKey =
    optional("choose", list(kTrainingChoice, 1, 4), "Training that the player places.");
inline constexpr std::array kGrantedTrainingKeys{
    optional("skills", list(kId, 0, 40), "The skills that it trains."),
    optional("saves", list(kId, 0, 20), "The saves that it trains."),
    optional("tier", kId, "The tier that they are trained to; otherwise the builder's."),
    kTrainingChoicesKey,
};

inline constexpr std::array kFreeRatingKeys{
    kRatingTargetKey,
    oneOf("add", integer(1, 10000), "Free dots that are added."),
    oneOf("set", integer(0, 10000), "The rating is raised to at least this."),
};

inline constexpr Key kRowCatalogKey = required("catalog", kId, "A catalog of rows.");
inline constexpr std::array kAddedEntryKeys{
    kRowCatalogKey,
    required("ids", list(kAnyString, 1, 20), "The entries whose rows are added."),
};
inline constexpr std::array kChosenWordForms{kNumber, kAnyString};
inline constexpr Shape kChosenWord = either(kChosenWordForms);
inline constexpr auto kEntryChoiceKeys =
    std::array{
        kRowCatalogKey,
        kChoiceCountKey,
        optional("filters", map(kAnyString, kChosenWord), "Offers only entries with these values."),
        optional("ids", list(kAnyString, 1, 120), "The only entries on offer."),
        kChoiceMaxKey,
    } +
    kPickLimitKeys + kAnyChoiceKeys;
inline constexpr std::array kGrantedEntryKeys{
    someOf("add", list(kObject<kAddedEntryKeys>, 1, 6), "Entries that come with it.").since(788),
    someOf("choose", list(kObject<kEntryChoiceKeys>, 1, 6), "Entries that the player chooses at a choices step.")
        .since(91)
        .notSimulated(),
};

inline constexpr std::array kSetValueForms{kNumber, string(0, 200), kBoolean};
inline constexpr Shape kSetValue = either(kSetValueForms);
inline constexpr Shape kOpenedItem = string(1, 81, TextRule::EntryPath);
inline constexpr std::array kGrantKeys{
    optional("abilities", object(kGrantedAbilityKeys), "Raises or lowers scores."),
    optional("trained", object(kGrantedTrainingKeys), "Trains skills and saves."),
    optional("sets", map(kAnyString, kSetValue), "Fills in fields that the player has left blank."),
    optional("ratings", list(kObject<kFreeRatingKeys>, 1, 120), "Dots that cost nothing.").since(152),
    optional("entries", object(kGrantedEntryKeys), "Adds the rows of other entries."),
    optional("itemAccess", list(kOpenedItem, 1, 48), "Items that the character may take later.").since(215),
};
inline constexpr Shape kGrants = object(kGrantKeys);

}  // namespace bombowa::ruleset::format
