#pragma once

#include "format/grant_keys.h"
#include "format/item_keys.h"

// The kinds of step that a builder can have.
namespace bombowa::ruleset::format {

inline constexpr Shape kMoney = number(-100000, 100000);
inline constexpr std::array kNumberOrRefForms{kNumber, kRef};
inline constexpr Shape kFixedOrRead = either(kNumberOrRefForms);
inline constexpr std::array kShortlyNamed{kIdKey, required("label", safe(40), kNamed[1].help)};

inline constexpr auto kAnyStepKeys =
    kShortlyNamed + std::array{
                        required("kind", kTag, "What the player does at this step."),
                        optional("when", kRef, "The step is shown, and grants, only while this is above 0.").since(151),
                        optional("requiredWhen", kRef, "Its open choices count only while this is above 0.").since(151),
                    };
inline constexpr Key kPaidFromKey = optional("pool", kId, "The builder's pool that pays. It needs cost.").since(159);
inline constexpr Key kStepListKey = required("list", kId, "The list that the step works on.");
inline constexpr std::array kReadsKeys{required("before", kId, "What this step and later ones give is left out.")};
inline constexpr Key kReadsKey =
    optional("reads", object(kReadsKeys), "Reads the sheet as it was at an earlier point.").since(160);

inline constexpr std::array kWantedForms{kNumber, kShortString, list(kWantedWord, 1, 12).since(731)};
inline constexpr Shape kWanted = either(kWantedForms);
inline constexpr std::array kWithinKeys{
    required("step", kId, "An earlier catalog step."),
    required("filter", kId, "The filter in which an entry names a pick of that step."),
};
inline constexpr std::array kPerKeys{
    required("filter", kId, "The filter whose words complete the id."),
    required("prefix", kAnyString, "How the ids of the fields or derived values begin."),
};
inline constexpr std::array kUpToKeys{
    required("filter", kId, "The number filter that is compared."),
    required("value", kRef, "The highest value on offer."),
    optional("per", object(kPerKeys), "Takes each entry's limit from a value that the entry names.").since(766),
};
inline constexpr std::array kFromWithinKeys{
    required("fromWithin", kId, R"("id", "label" or a filter of the pick that within names.)").since(130),
};
inline constexpr std::array kStampForms{kNumber, kStoredText, kBoolean, object(kFromWithinKeys)};
inline constexpr Shape kStampValue = either(kStampForms);
inline constexpr std::array kPickPriceKeys{required("filter", kId, "The number filter that holds an entry's price.")};
inline constexpr std::array kPickPriceForms{kMoney, object(kPickPriceKeys)};
inline constexpr auto kCatalogStepKeys =
    kAnyStepKeys +
    std::array{
        kRowCatalogKey,
        optional("min", integer(0, 60), "How many picks are wanted.").otherwise("1"),
        optional("max", integer(1, 60), "How many picks are allowed.").otherwise("1"),
        optional("countFrom", kRef, "Reads the number of picks from the sheet, up to max.").since(90),
        optional("field", kId, "A text or enum field that receives the names of the picks."),
        optional("filters", map(kAnyString, kWanted), "Offers only entries with these values."),
        optional("within", object(kWithinKeys), "Offers only entries that belong to an earlier pick."),
        optional("upTo", object(kUpToKeys), "Offers only entries up to a value on the sheet.").since(87),
        optional("stamp", map(kAnyString, kStampValue, 1, 4), "Cells written on each row that it adds.").since(108),
        kPaidFromKey,
        optional("cost", either(kPickPriceForms), "The price of each pick.").since(159),
        kReadsKey,
        optional("takesAll", kTrue, "Takes every entry on offer.").since(766),
    } +
    kPickLimitKeys;

inline constexpr std::array kFormTotalKeys{
    required("fields", list(kId, 2, 20), "The number fields that share the limit."),
    required("max", integer(1, 1000), "The most that they may add up to."),
};
inline constexpr auto kFieldsStepKeys =
    kAnyStepKeys +
    std::array{
        required("fields", list(kId, 1, 20), "The fields that the player fills in here."),
        optional("optional", list(kId, 1, 20), "Those of them that may stay empty."),
        optional("unansweredAtDefault", list(kId, 1, 20), "Those of them whose default is no answer.").since(788),
        optional("shownWhen", map(kAnyString, kRef), "Shows each of these only while its value is above 0.").since(107),
        optional("total", object(kFormTotalKeys), "A limit shared by several of them.").since(107),
    };

inline constexpr Key kDiceSidesKey = required("sides", integer(2, 100), "The sides of each die.");
inline constexpr std::array kCreationDiceKeys{
    required("count", integer(1, 20), "How many dice are rolled."),
    kDiceSidesKey,
    optional("keep", integer(1, 20), "How many of the highest dice count."),
    optional("add", integer(-1000, 1000), "Added to the dice."),
    optional("multiplier", integer(1, 100), "Multiplies the result."),
};
inline constexpr Shape kCreationDice = object(kCreationDiceKeys).named("creationDice");
inline constexpr Shape kAnyScore = integer();
inline constexpr Shape kScoreCost = integer(0, 100);
inline constexpr Shape kScoreAndCost = pair(kAnyScore, kScoreCost);
inline constexpr std::array kPointBuyKeys{
    required("budget", integer(1, 200), "The points to spend."),
    required("costs", list(kScoreAndCost, 2, 40), "Pairs of a score and its whole price, one score at a time."),
};
inline constexpr std::array kFreeRollKeys{
    required("count", integer(1, 10), kCreationDiceKeys[0].help),
    kDiceSidesKey,
    required("keep", integer(1, 10), kCreationDiceKeys[2].help),
};
inline constexpr std::array kRollGroupKeys{
    required("abilities", list(kId, 1, 20), "The scores that use these dice."),
    required("dice", kCreationDice, "The dice to roll."),
};
inline constexpr std::array kTypedRangeKeys{
    optional("min", integer(-100), "The lowest score that can be typed."),
    optional("max", integer(-kLargestInteger, 1000), "The highest score that can be typed."),
};
inline constexpr std::array kManualForms{kTrue, object(kTypedRangeKeys).since(110)};
inline constexpr std::array kMethodKeys{
    someOf("pointBuy", object(kPointBuyKeys), "Scores are bought with points."),
    someOf("standardArray", list(kAnyScore, 1, 20), "These values are handed out, one to each score."),
    someOf("roll", object(kFreeRollKeys), "Totals are rolled, and then handed out."),
    someOf("rolls", list(kObject<kRollGroupKeys>, 1, 6), "Each score is rolled in its place.").since(162),
    someOf("manual", either(kManualForms), "Scores are typed in."),
};
inline constexpr auto kAbilitiesStepKeys =
    kAnyStepKeys +
    std::array{
        optional("abilities", list(kId, 1, 20), "The scores that are set; otherwise all that are not computed."),
        required("methods", object(kMethodKeys), "The ways to set them."),
        optional("default", word("pointBuy|standardArray|roll|rolls|manual"), "The method of a new character.")
            .since(87),
    };

inline constexpr Shape kDots = integer(0, 10000);
inline constexpr std::array kDotsForms{kDots, kRef};
inline constexpr Shape kDotsOrRef = either(kDotsForms);
inline constexpr Shape kPriority = integer(0, 1200000);
inline constexpr std::array kRowDotsKeys{
    required("list", kId, "The list whose rows are read."),
    required("column", kId, "The number column that holds the dots."),
};
inline constexpr auto kDotGroupKeys =
    kShortlyNamed +
    std::array{
        required("targets", list(kRatingTarget, 1, 120), "The ratings that share the group's points."),
        optional("base", kDotsOrRef, "Where each rating starts; otherwise where it is."),
        required("min", kDotsOrRef, "The lowest that each should end at."),
        required("max", kDotsOrRef, "The highest that each can be bought up to."),
        optional("budget", kRef, "The group's points, when the step has no priorities."),
        optional("rows", list(kObject<kRowDotsKeys>, 1, 4), "Dots in lists that use the same points.").since(216),
    };
inline constexpr auto kAllocateStepKeys =
    kAnyStepKeys + std::array{
                       required("groups", list(kObject<kDotGroupKeys>, 1, 12), "Ratings, grouped by who pays."),
                       optional("priorities", list(kPriority, 1, 12), "Budgets that the player gives to the groups."),
                       optional("annotations", kBoolean, "Lets the player write a note on each rating."),
                   };

inline constexpr Shape kRatingAndPrice = pair(kMoney, kMoney);
inline constexpr std::array kOfferCostKeys{
    oneOf("flat", kMoney, "The price of each point."),
    oneOf("perRank", number(0, 100000).aboveMin(), "Each point costs this times the rating that it reaches."),
    oneOf("table", list(kRatingAndPrice, 2, 200), "Pairs of a rating and its whole price."),
    oneOf("unpriced", kTrue, "It is shown, but cannot be bought.").since(207),
};
inline constexpr Shape kOfferCost = object(kOfferCostKeys).named("offerCost");
inline constexpr std::array kOtherCostKeys{
    required("when", kRef, "It applies while this is above 0."),
    required("cost", kOfferCost, "The price in that case."),
};
inline constexpr std::array kExchangeKeys{
    required("from", kRatingTarget, "The rating that is given up."),
    required("units", integer(1, 20), "How much of it each trade takes."),
    optional("gain", integer(1, 20), "How much the target gains.").otherwise("1"),
    required("floor", kMoney, "The lowest that it can be traded down to."),
};
inline constexpr auto kOfferKeys =
    kShortlyNamed +
    std::array{
        kRatingTargetKey,
        required("min", kMoney, "The lowest rating that a purchase can reach."),
        required("max", kMoney, "The highest rating that a purchase can reach."),
        optional("cost", kOfferCost, "The price. Only an exchange goes without."),
        optional("overrides", list(kObject<kOtherCostKeys>, 0, 12), "Other prices; the first that applies is used."),
        optional("credit", kTrue, "It earns points: as a flaw, or by lowering from its baseline."),
        optional("baseline", kMoney, "The rating that it starts from."),
        optional("tags", list(kId, 0, 12), "Names by which the pool's caps find it."),
        optional("when", kRef, "It is on offer only while this is above 0.").since(155),
        optional("minFrom", kRef, "Raises min to a value on the sheet.").since(155),
        optional("maxFrom", kRef, "Lowers max to a value on the sheet.").since(155),
        optional("allowedRatings", list(kNumber, 1, 40), "The only ratings that a purchase can reach.").since(155),
        optional("direction", word("increase|decrease|both"), "Which way the rating can move.").since(164),
        optional("effect", word("rating|ownership"), "Ownership buys a level, and the higher value stays.").since(164),
        optional("exchange", object(kExchangeKeys), "It is paid for with another rating.").since(164),
    };
inline constexpr auto kSpendStepKeys =
    kAnyStepKeys + std::array{
                       required("pool", kId, "The builder's pool that pays."),
                       required("offers", list(kObject<kOfferKeys>, 1, 120), "What can be bought."),
                   };

inline constexpr Shape kPriceFactor = number(-1000, 1000);
inline constexpr std::array kNamedByCellKeys{
    required("prefix", string(0, 30), "How the id of the derived value begins."),
    required("cell", kId, "The column whose cell completes the id."),
};
inline constexpr std::array kOtherRowPriceKeys{
    required("derived", object(kNamedByCellKeys), "It applies while this derived value is above 0."),
    oneOf("cost", kMoney, "The whole price in that case."),
    oneOf("times", kPriceFactor, "The column's multiplier in that case.").since(216),
};
inline constexpr std::array kRowPriceKeys{
    someOf("column", kId, "The number column that the price follows."),
    optional("times", kPriceFactor, "Multiplies that cell.").otherwise("1").since(206),
    someOf("add", kMoney, "Added to the price.").since(206),
    someOf("overrides", list(kObject<kOtherRowPriceKeys>, 1, 4), "Other prices; the first that applies is used.")
        .since(206),
};
inline constexpr std::array kRowPriceForms{kMoney, object(kRowPriceKeys)};
inline constexpr auto kRowsStepKeys =
    kAnyStepKeys +
    std::array{
        kStepListKey,
        optional("columns", list(kId, 1, 20), "The columns that are edited here; otherwise all."),
        optional("required", list(kId, 1, 20), "The columns that each row must fill."),
        optional("min", integer(0, 20), "How many rows are wanted."),
        optional("max", integer(1, 200), "How many rows are allowed."),
        optional("countFrom", kRef, "Reads the number of rows from the sheet, and adds them.").since(799),
        optional("defaults", kCells, "The cells of a new row."),
        kPaidFromKey,
        optional("cost", either(kRowPriceForms), "The price of each row. One below 0 earns points.").since(159),
        optional("from", kId, "A catalog whose rows can be copied.").since(159),
    };

inline constexpr auto kChoicesStepKeys = kAnyStepKeys + std::array{kRowCatalogKey};
inline constexpr auto kTrainedStepKeys = kAnyStepKeys + std::array{kTrainingChoicesKey};
inline constexpr auto kGearStepKeys =
    kAnyStepKeys + std::array{optional("strict", kTrue, "Lists only the kits that fit the character.").since(109)};

inline constexpr std::array kMarkFloorKeys{required("atLeast", kNumber, "The cell must be at least this.")};
inline constexpr std::array kMarkFilterForms{kNumber, kStoredText, kBoolean, object(kMarkFloorKeys)};
inline constexpr Shape kMarkFilter = either(kMarkFilterForms);
inline constexpr auto kMarkStepKeys =
    kAnyStepKeys + std::array{
                       kStepListKey,
                       required("column", kId, "The boolean column that is ticked."),
                       optional("where", map(kAnyString, kMarkFilter, 1, 4), "Offers only rows with these cells."),
                       optional("max", integer(1, 200), "How many rows are ticked."),
                       optional("countFrom", kRef, "Reads that number from the sheet instead."),
                   };

inline constexpr auto kCreationRollKeys =
    kShortlyNamed + std::array{
                        oneOf("field", kId, "The number field that receives the result."),
                        oneOf("ability", kId, "The ability that receives the result.").since(209),
                        required("dice", kCreationDice, "The dice to roll."),
                        optional("best", integer(2, 3), "Rolls this many times and keeps the best."),
                        optional("floor", kFixedOrRead, "The lowest result."),
                        optional("gain", kCreationDice, "Added only when the roll beats the present value."),
                    };
inline constexpr auto kRollStepKeys =
    kAnyStepKeys + std::array{
                       required("rolls", list(kObject<kCreationRollKeys>, 1, 12), "The rolls that are made once."),
                       optional("retry", kTrue, "Lets the player roll again."),
                   };

inline constexpr std::array kStartingValueForms{kNumber, kStoredText, kBoolean, kRef};
inline constexpr std::array kStartingWriteKeys{
    required("field", kId, "The field that is written."),
    oneOf("value", either(kStartingValueForms), "A fixed value, or one read from the sheet."),
    oneOf("remaining", kId, "What is left in this pool of the builder."),
};
inline constexpr auto kInitializeStepKeys =
    kAnyStepKeys +
    std::array{
        required("writes", list(kObject<kStartingWriteKeys>, 1, 20), "Values written when the player confirms them."),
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
inline constexpr Shape kBuilderStep = tagged("kind", kAnyStepKeys, kBuilderStepKinds);

}  // namespace bombowa::ruleset::format
