#pragma once

#include "format/field_keys.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kSidesColumnKeys{required("column", kId, "The cell of the same row that gives the sides.")};
inline constexpr std::array kSidesOptions{integer(2, 100), object(kSidesColumnKeys), kRef};
inline constexpr std::array kColumnRollKeys{
    optional("count", integer(1, 10), "How many dice; otherwise one.").otherwise("1"),
    required("sides", either(kSidesOptions), "The sides of each die."),
};
inline constexpr auto kNumberColumnKeys =
    kNumberKeys + std::array{
                      optional("roll", object(kColumnRollKeys), "Dice that can fill the cell.").since(85),
                      optional("sum", list(kId, 1, 6), "Columns whose total the cell always shows.").since(210),
                  };
inline constexpr auto kColumnKeys =
    kNamed + std::array{kTypeKey, optional("required", kBoolean, "Every row must fill this cell.").otherwise("false")};
inline constexpr Shape kColumn = tagged("type", kColumnKeys, kTypes<kColumnKeys, kNumberColumnKeys>);

inline constexpr Shape kRechargeDays = integer(1, 3650);
inline constexpr std::array kRowPoolKeys{
    required("nameColumn", kId, "The text column that names each pool."),
    required("maxColumn", kId, "The number column that gives each pool's maximum."),
    optional("rechargeColumn", kId, "The enum column by which a rest chooses rows."),
    optional("rechargeDays", map(kId, kRechargeDays), "Days until a row refills, for each recharge value.")
        .since(445)
        .notSimulated(),
    optional("tallyColumn", kId, "A column that makes a row count its uses upwards.").since(801).notSimulated(),
};

inline constexpr std::array kRowCheckKeys{
    kIdKey,
    required("name", kId, "The column whose text is asked for in a check."),
    required("rating", kId, "The number column that is rolled."),
    optional("label", safe(24), "Tells this check from the list's others."),
    optional("ability", kId, "An ability whose modifier is added."),
    optional("stance", kId, "The stance in which it is rolled.").since(212),
};

inline constexpr std::array kContextualCheckKeys{
    someOf("dice", integer(1, 10), "Dice added to the pool."),
    someOf("successes", integer(1, 10), "Successes added to the result."),
    someOf("double", integer(2, 1000), "The face from which a die counts twice."),
    someOf("explode", integer(2, 1000), "The face from which a die adds another."),
    someOf("cancel", kFalse, "Low dice cancel nothing on this roll.").since(214),
    someOf("best", kTrue, "Roll the character's highest skill instead.").since(217),
};
inline constexpr std::array kPoolCostKeys{
    required("pool", kId, "The pool, or group of pools, that pays."),
    required("amount", integer(1, 1000), "The points paid."),
};
inline constexpr std::array kTrackCostKeys{
    required("track", kId, "The plain track that moves."),
    required("by", integer(1, 1000), "How far it moves."),
};
inline constexpr std::array kCostOptions{object(kPoolCostKeys), object(kTrackCostKeys)};
inline constexpr Shape kCost = either(kCostOptions);
inline constexpr std::array kContextualKeys{
    required("name", kId, "The column by which a row is called on."),
    optional("skill", kId, "The column that says which skill a row helps."),
    optional("abilities", kTrue, "Lets that cell name an ability as well.").since(213),
    someOf("bonus", kId, "The number column added to the roll."),
    someOf("dice", kId, "The dice column added to the roll."),
    optional("to", word("checks|saves"), "Which rolls the rows help."),
    someOf("check", object(kContextualCheckKeys), "What a row does to a pool of dice."),
    optional("cost", list(kCost, 1, 2), "What calling on a row costs.").since(218),
};

inline constexpr Shape kHeading = safe(40);
inline constexpr std::array kDisplayByKeys{
    required("column", kId, "The number column that sorts rows under headings."),
    required("labels", list(kHeading, 1, 21), "The headings, starting with the one for 0."),
};
inline constexpr std::array kListDisplayKeys{
    optional("tab", safe(24), "The tab that holds the list."),
    optional("by", object(kDisplayByKeys), "Puts the rows under headings."),
    optional("mark", kId, "A boolean column shown as a tick."),
};

inline constexpr Shape kEntryPath = string(1, 121, TextRule::EntryPath);
inline constexpr auto kListOptions =
    kNamed + std::array{
                 kSectionKey,
                 kHideWhenKey,
                 optional("pools", object(kRowPoolKeys), "Makes each row a pool of its own."),
                 optional("checks", list(kObject<kRowCheckKeys>, 1, 4), "Lets each row be rolled.").since(161),
                 optional("contextual", object(kContextualKeys), "Lets a row help a roll.").since(156).notSimulated(),
                 optional("display", object(kListDisplayKeys), "How the list is laid out.").since(378),
                 optional("ritual", kId, "A boolean column; ticked rows cost nothing outside a fight.")
                     .since(807)
                     .notSimulated(),
                 optional("ritualNeeds", list(kEntryPath, 1, 20), "Catalog entries that allow rituals.")
                     .since(809)
                     .notSimulated(),
             };

inline constexpr std::array kColumnGrowth{Growth{.count = 12, .minor = 165}};
inline constexpr Key kMaxItemsKey = required("maxItems", integer(1, 500), "The most rows that it holds.");
constexpr Key columnsKey(const Shape& column) {
  return required("columns", list(column, 1, 24).growing(kColumnGrowth), "The cells of each row.");
}
inline constexpr auto kListKeys = kListOptions + std::array{kMaxItemsKey, columnsKey(kColumn)};

// Marinara's own guide prints a party list without these two limits, so here they are only expected.
inline constexpr auto kPartyTextKeys = std::array{kMaxLengthKey.as(Presence::Expected)} + kTextOptions;
inline constexpr Shape kPartyColumn =
    tagged("type", kColumnKeys, kTypes<kColumnKeys, kNumberColumnKeys, kPartyTextKeys>);
inline constexpr auto kPartyListKeys =
    kListOptions + std::array{kMaxItemsKey.as(Presence::Expected), columnsKey(kPartyColumn)};

}  // namespace bombowa::ruleset::format
