#pragma once

#include "format/common_keys.h"

namespace bombowa::ruleset::format {

inline constexpr std::array kRenameKeys{
    required("rename", word("ability|skill|save|field"), "What sort of thing was renamed."),
    required("from", kId, "Its old id."),
    required("to", kId, "Its new id."),
};

inline constexpr Shape kRouteWord = trimmed(40);
inline constexpr std::array kRouteCaseKeys{
    required("words", list(kRouteWord, 1, 8), "Any of these words selects the case."),
    required("to", kId, "The field that then gets the value."),
};
inline constexpr std::array kRouteDefaults{kNumber, string(0, 200)};
inline constexpr std::array kRouteKeys{
    required("route", kId, "The old field whose value moves."),
    required("by", kId, "The field whose text decides where to."),
    required("cases", list(kObject<kRouteCaseKeys>, 1, 32), "Where it may go."),
    required("else", kId, "The field that gets it when no single case applies."),
    optional("default", either(kRouteDefaults), "The value to move when none was stored."),
};

inline constexpr std::array kCellMatches{kNumber, trimmed(200)};
inline constexpr Shape kCellMatch = either(kCellMatches);
inline constexpr Shape kCellMatchList = list(kCellMatch, 1, 32);
inline constexpr std::array kCellValues{kNumber, string(0, 200), kBoolean};
inline constexpr std::array kSetColumnDetails{
    required("list", kId, "The list whose rows change."),
    required("where", map(kId, kCellMatchList, 1, 8), "For each column, the values that select a row."),
    required("column", kId, "The column to overwrite."),
    required("to", either(kCellValues), "Its new value."),
};
inline constexpr std::array kSetColumnKeys{
    required("setColumn", object(kSetColumnDetails), "Overwrites a cell in chosen rows.").since(794),
};

inline constexpr std::array kRouteLiveKeys{
    required("routeLive", word("pool|track"), "What sort of live value moves."),
    required("from", kId, "Its old id."),
    required("cases", list(kId, 1, 32), "Its successors; it goes to the one that the character has."),
    required("else", kId, "Where it goes when the character has none, or several."),
};

inline constexpr std::array kMigrationSteps{object(kRenameKeys), object(kRouteKeys), object(kSetColumnKeys),
                                            object(kRouteLiveKeys)};
inline constexpr Shape kMigrationStep = either(kMigrationSteps);
inline constexpr std::array kMigrationKeys{
    required("from", integer(1), "The sheet version that it brings up by one."),
    required("steps", list(kMigrationStep, 1, 64), "The changes, in order."),
};

}  // namespace bombowa::ruleset::format
