#pragma once

#include <string>
#include <string_view>

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// The cell that says which entry a row was picked from.
inline constexpr std::string_view kCatalogCell = "_catalog";
inline constexpr std::string_view kStandsForCell = "_standsFor";

/// "catalog/entry"
[[nodiscard]] std::string markOf(const ruleset::Catalog& catalog, const ruleset::CatalogEntry& entry);
/// Empty for a row of the player's own.
[[nodiscard]] std::string_view markOf(const Row& row);
/// Null when the ruleset has no such entry.
[[nodiscard]] const ruleset::CatalogEntry* findEntry(const ruleset::Sheet& rules, std::string_view mark);

/// The row's values alone, as a row of the player's own.
[[nodiscard]] Row copiedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& row);
/// What picking the entry with that mark puts into the list `row.list`. Scaled cells have their starting values.
[[nodiscard]] Row pickedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& row, std::string_view mark);

}  // namespace bombowa::engine
