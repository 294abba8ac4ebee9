#pragma once

#include "format/catalog_keys.h"
#include "format/combat_keys.h"
#include "format/layer_keys.h"
#include "format/resolution_keys.h"
#include "format/rest_keys.h"
#include "format/sheet_keys.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kLicenseKeys{
    optional("spdx", string(0, 64), "The licence's SPDX identifier."),
    optional("attribution", string(0, 4000), "The credit that the licence asks for."),
};
inline constexpr std::array kCoverageKeys{
    required("summary", safe(400), "What the ruleset covers, in a few sentences."),
    optional("checks", kBoolean, "It has rules for checks.").otherwise("false"),
    optional("saves", kBoolean, "It has rules for saves.").otherwise("false"),
    optional("sheet", kBoolean, "It has a character sheet.").otherwise("false"),
    optional("resources", kBoolean, "It has things to spend.").otherwise("false"),
    optional("rests", kBoolean, "It has rules for resting.").otherwise("false"),
    optional("combat", kBoolean, "It has rules for fights.").otherwise("false"),
};

inline constexpr std::array kSummaryListKeys{
    required("list", kId, "The list to show."),
    required("nameColumn", kId, "The column that each row is known by."),
    optional("columns", list(kId, 1, 3), "Further cells to show.").since(37),
    optional("groupBy", kId, "The column that sorts rows into groups."),
    optional("onlyWhen", kId, "A boolean column; only ticked rows are shown."),
};
inline constexpr std::array kSummaryKeys{
    optional("fields", list(kId, 0, 24), "The fields to show."),
    optional("derived", list(kId, 0, 24), "The derived values to show."),
    optional("lists", list(kObject<kSummaryListKeys>, 0, 8), "The lists to show."),
};
inline constexpr Shape kSummary = object(kSummaryKeys).named("summary");
inline constexpr std::array kGameMasterKeys{
    required("checkGuidance", safe(1500), "Tells the Game Master when and how to ask for a check."),
    optional("sheetGuidance", safe(1500), "Tells the Game Master how to use the sheets."),
    optional("worldGuidance", safe(1500), "Steers the making of the world.").since(25),
    optional("opposition", word("engine|game-master"), "Who decides what opponents do.")
        .otherwise(R"("engine")")
        .since(774),
    optional("sheetSummary", kSummary, "What else the Game Master sees of each character."),
    optional("diceless", kBoolean, "Plays without any checks.").since(825).notSimulated(),
};

inline constexpr Shape kClockSize = integer(2, 12);
inline constexpr std::array kClockKeys{
    optional("sizes", list(kClockSize, 1, 6), "The numbers of segments on offer; otherwise 4, 6 and 8.")
        .otherwise("[4, 6, 8]"),
    optional("max", integer(1, 12), "The most clocks at one time; otherwise 8.").otherwise("8"),
    optional("text", safe(400), "Tells the Game Master what clocks are for."),
};

inline constexpr std::array kFromMemberKeys{
    required("field", kId, "The party's number field that is worked out."),
    oneOf("count", kTrue, "Makes it the number of characters."),
    oneOf("sum", kId, "Makes it the total of this field over the characters."),
};
inline constexpr std::array kPartyAdvancementKeys{
    optional("fields", list(kId, 0, 24), kAdvancementKeys[0].help),
    kAdvancementTextKey,
};
inline constexpr std::array kPartyKeys{
    required("label", kLabel, "The title of the party's sheet."),
    optional("fields", list(kField, 0, 160), "Values that the whole party shares."),
    optional("pools", list(kPool, 0, 60), "Points that the whole party shares."),
    optional("lists", list(kObject<kPartyListKeys>, 0, 12), "Tables that the whole party shares.").since(163),
    kBuilderKey.since(163),
    optional("fromMembers", list(kObject<kFromMemberKeys>, 1, 8), "Fields worked out from the characters.").since(163),
    optional("advancement", object(kPartyAdvancementKeys), "Lasting changes that the Game Master may make."),
    optional("summary", kSummary, "What the Game Master sees of it; otherwise every field."),
    optional("text", safe(400), "Tells the Game Master how to use it."),
};

inline constexpr std::array kDocumentKeys{
    required("schemaVersion", integer(1, 1), "The version of the file format: always 1."),
    required("id", string(1, 64, TextRule::Slug), "The name under which the ruleset is installed."),
    required("version", integer(1), "The number of this release."),
    required("name", kLabel, "The title of the ruleset."),
    optional("edition", safe(160), "The edition of the game that it follows."),
    optional("license", object(kLicenseKeys), "The terms on which it is shared."),
    required("coverage", object(kCoverageKeys), "What a player can expect of it."),
    required("resolution", kResolution, "How checks are rolled."),
    required("sheet", object(kSheetKeys), "What a character sheet holds."),
    required("gm", object(kGameMasterKeys), "What the Game Master is told."),
    optional("gmReference", safe(16000), "Longer rules for the Game Master, on one line.").since(145),
    optional("rests", list(kObject<kRestKeys>, 0, 12), "The ways to recover."),
    optional("clocks", object(kClockKeys), "Switches on progress clocks.").since(143),
    optional("party", object(kPartyKeys), "A sheet that all the characters share.").since(144),
    optional("catalogs", list(kCatalog, 0, 12), "Ready-made rows, items and creatures.").since(21),
    optional("layers", list(kObject<kLayerKeys>, 0, 12), "Variants chosen when a game begins.").since(25),
    optional("items", object(kItemsKeys).opened(), "The terms in which items are described.").since(49),
    optional("battle", kOpaqueObject, "Lends the sheet's numbers to Marinara's own battles.").since(22).unchecked(),
    optional("combat", object(kCombatKeys).opened(), "The ruleset's own fights.").since(26).unchecked(),
};

}  // namespace bombowa::ruleset::format
