#pragma once

#include "format/grant_keys.h"
#include "format/item_keys.h"
#include "format/live_keys.h"

namespace bombowa::ruleset::format {

inline constexpr Shape kEntryId = string(1, 80, TextRule::EntryId);

inline constexpr Shape kScaledText = safe(80);
inline constexpr Shape kTextStep = pair(kNumber, kScaledText);
inline constexpr Key kScaleFromKey = required("from", kRef, "The number that it follows.");
inline constexpr std::array kScaledKeys{
    kScaleFromKey,
    optional("table", kStepTable, "Pairs of a threshold and the number from there on."),
    optional("texts", list(kTextStep, 1, 30), "Pairs of a threshold and the text from there on.").since(411),
};
inline constexpr std::array kCatalogRowKeys{
    required("list", kId, "The list that the row is added to."),
    required("values", kCells, "The row's cells, by column."),
    optional("scaled", map(kAnyString, kObject<kScaledKeys>, 1, 4), "Cells that follow a number on the sheet.")
        .since(23),
    optional("standsFor", string(1, 81, TextRule::EntryPath), "Another entry that the row counts as.").since(493),
};

inline constexpr std::array kScalingKeys{kScaleFromKey, kScaledKeys[1].as(Presence::Required)};
inline constexpr std::array kMechanicsKeys{
    optional("scales", object(kScalingKeys), "Adds dice as a number on the sheet grows."),
    optional("targetsScale", object(kScalingKeys), "Adds targets as a number on the sheet grows.").since(305),
    optional("temporary", kAnything, "Temporary points that it grants."),
};

inline constexpr std::array kFilterValues{kNumber, kShortString, list(kShortString, 0, 24)};
inline constexpr Shape kFilterValue = either(kFilterValues);
inline constexpr Shape kEntryLabel = safe(120);
inline constexpr std::array kEntryKeys{
    required("id", kEntryId, "Its name within the catalog: words joined by hyphens."),
    required("label", kEntryLabel, kNamed[1].help),
    optional("summary", string(0, 300, TextRule::Line), "One line that tells a player what it is."),
    kIconKey,
    optional("filters", map(kAnyString, kFilterValue), "Its value for each of the catalog's filters."),
    optional("rows", list(kObject<kCatalogRowKeys>, 1, 6), "The rows that picking it adds to the sheet."),
    optional("item", object(kItemKeys).opened(), "Makes it something that a character can hold."),
    optional("creature", kOpaqueObject, "Makes it an opponent for fights."),
    optional("mechanics", object(kMechanicsKeys).opened(), "What it does in a fight or on a check."),
    optional("grants", kGrants, "What the builder gives for picking it.").since(86),
    optional("exclusive", kId, "A group of which only one entry can be picked.").since(94),
    optional("exclusiveDefault", kTrue, "Makes it its group's first choice.").since(772),
    optional("offeredWhen", kRef, "The builder offers it only while this is above 0.").since(99),
    optional("variants", list(kEntryId, 1, 32), "The entries that are forms of this one.").since(769),
    optional("variantOf", kEntryId, "The entry that this is a form of.").since(769),
    optional("aliases", list(kEntryLabel, 1, 8), "Other names for the item.").since(788),
};

inline constexpr std::array kFilterStartKeys{required("field", kId, "The field whose value it starts at.")};
inline constexpr auto kFilterKeys =
    kNamed + std::array{
                 required("type", word("number|text|tags"), "What sort of value entries have for it."),
                 optional("startFrom", object(kFilterStartKeys), "Presets the picker from the sheet."),
             };

inline constexpr std::array kDistanceUnitKeys{
    required("label", safe(12), "The name of the unit."),
    required("perCell", number(0).aboveMin(), "How many of them one cell of the board is."),
};
inline constexpr std::array kUnitKeys{
    optional("distance", object(kDistanceUnitKeys), "The unit of distances in the entries' mechanics."),
};

inline constexpr Shape kIdsById = map(kId, kId);
inline constexpr Shape kTextsByText = map(kAnyString, kAnyString);
inline constexpr std::array kTranslationKeys{
    optional("fields", map(kId, kAnything), "This sheet's field for each of the lender's, or null for none."),
    optional("values", map(kId, kTextsByText), "For each field, this sheet's value for each of the lender's."),
    optional("tiers", kIdsById, "This ruleset's tier for each of the lender's."),
    optional("refs", map(kId, kRef), "What to read in place of each of the lender's derived values."),
    optional("slots", kIdsById, "This ruleset's slot for each of the lender's."),
};
inline constexpr std::array kLenderKeys{
    required("ruleset", string(1, 64, TextRule::Slug), "The id of the ruleset that lends its entries."),
    required("catalog", kId, "The id of the catalog in that ruleset."),
    optional("sheet", object(kTranslationKeys), "Turns the lender's ids into this ruleset's."),
};

inline constexpr auto kCatalogKeys =
    kNamed +
    std::array{
        optional("holds", word("rows|creatures|items"), "What its entries are; otherwise rows."),
        optional("feeds", list(kId, 1, 8), "The lists to which its entries add rows."),
        optional("filters", list(kObject<kFilterKeys>, 0, 8), "What entries can be sorted and hidden by."),
        optional("units", object(kUnitKeys), "The units in which its entries measure."),
        optional("entries", list(kObject<kEntryKeys>, 0, 2000), "The ready-made things on offer."),
        optional("asset", kAnyString, "The package's file that has the entries instead.").unchecked(),
        optional("from", object(kLenderKeys), "Borrows the entries of another ruleset.").since(220).unchecked(),
    };
inline constexpr Shape kCatalog = object(kCatalogKeys);

}  // namespace bombowa::ruleset::format
