#pragma once

#include "format/field_keys.h"
#include "format/live_keys.h"

// Catalogs, items and fights. Only the parts that other rules or the API version depend on are described.
namespace bombowa::ruleset::format {

inline constexpr std::array kScaledKeys{
    optional("texts", kAnything, "Pairs of a threshold and the text from there on.").since(411),
};
inline constexpr Shape kScaled = object(kScaledKeys).opened();
inline constexpr std::array kCatalogRowKeys{
    optional("scaled", map(kAnyString, kScaled), "Cells that follow a number on the sheet.").since(23),
    optional("standsFor", kAnything, "Another entry that the row counts as.").since(493),
};
inline constexpr Shape kCatalogRow = object(kCatalogRowKeys).opened();
inline constexpr std::array kMechanicsKeys{
    optional("targetsScale", kAnything, "Adds targets as a number on the sheet grows.").since(305),
    optional("temporary", kAnything, "Temporary points that it grants."),
};
inline constexpr std::array kEntryKeys{
    kIconKey,
    optional("rows", list(kCatalogRow, 1, 6), "The rows that picking it adds to the sheet."),
    optional("mechanics", object(kMechanicsKeys).opened(), "What it does in a fight or on a check."),
    optional("grants", kAnything, "What the builder gives for picking it.").since(86),
    optional("exclusive", kAnything, "A group of which only one entry can be picked.").since(94),
    optional("offeredWhen", kAnything, "The builder offers it only while this is above 0.").since(99),
    optional("variants", kAnything, "The entries that are forms of this one.").since(769),
    optional("variantOf", kAnything, "The entry that this is a form of.").since(769),
    optional("exclusiveDefault", kAnything, "Makes it its group's first choice.").since(772),
    optional("aliases", kAnything, "Other names for the item.").since(788),
};
inline constexpr Shape kEntry = object(kEntryKeys).opened();
inline constexpr auto kFilterKeys =
    kNamed + std::array{required("type", word("number|text|tags"), "What sort of value entries have for it.")};
inline constexpr Shape kFilter = object(kFilterKeys).opened();
inline constexpr auto kCatalogKeys =
    kNamed + std::array{
                 optional("holds", word("rows|creatures|items"), "What its entries are; otherwise rows."),
                 optional("feeds", list(kId, 1, 8), "The lists to which its entries add rows."),
                 optional("filters", list(kFilter, 0, 8), "What entries can be sorted and hidden by."),
                 optional("entries", list(kEntry, 0, 2000), "The ready-made things on offer."),
                 optional("from", kAnything, "Borrows the entries of another ruleset.").since(220),
             };
inline constexpr Shape kCatalog = object(kCatalogKeys).opened();

inline constexpr auto kSlotKeys = kNamed + std::array{required("count", integer(1, 20), "How many a character has.")};
inline constexpr auto kStatKeys =
    kNamed + std::array{kTypeKey, optional("promptVisible", kBoolean, "Set to false to keep it from the Game Master.")};
inline constexpr std::array kStatTypes{kTypes<kStatKeys>[0], kTypes<kStatKeys>[1], kTypes<kStatKeys>[3],
                                       kTypes<kStatKeys>[4], kTypes<kStatKeys>[5]};
inline constexpr Shape kStat = tagged("type", kStatKeys, kStatTypes);
inline constexpr std::array kItemsKeys{
    required("categories", list(kObject<kNamed>, 1, 24), "The sorts of item."),
    optional("tags", list(kObject<kNamed>, 0, 48), "Properties that an item can have."),
    optional("slots", list(kObject<kSlotKeys>, 0, 12), "Where items are worn or held."),
    optional("stats", list(kStat, 0, 24), "Values that an item can carry."),
};

inline constexpr std::array kHealthKeys{
    oneOf("pool", kId, "A pool that harm empties."),
    oneOf("track", kId, "A track that harm fills."),
};
inline constexpr std::array kDamageKindKeys{
    required("default", kId, "The kind of wound that damage usually leaves."),
    optional("byType", map(kAnyString, kId), "The kind of wound for each type of damage."),
    required("marks", word("per-blow|per-point"), "Whether a blow marks once, or once for each point."),
};
inline constexpr std::array kCombatKeys{
    required("health", object(kHealthKeys), "What a character loses when hit."),
    optional("damageKinds", object(kDamageKindKeys), "How damage is marked on a wound track."),
};

}  // namespace bombowa::ruleset::format
