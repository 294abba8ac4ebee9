#pragma once

#include <string>
#include <string_view>

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// The cell that says which entry a row was picked from.
inline constexpr std::string_view kCatalogCell = "_catalog";
inline constexpr std::string_view kStandsForCell = "_standsFor";

/// An entry's mark, "catalog/entry", which is stored in the rows picked from it.
[[nodiscard]] std::string markOf(const ruleset::Catalog& catalog, const ruleset::CatalogEntry& entry);
/// The mark of the entry that a row was picked from. Empty for a row that the player wrote.
[[nodiscard]] std::string_view markOf(const Row& row);
/// Finds the catalog entry with that mark. Returns null if the ruleset has none.
[[nodiscard]] const ruleset::CatalogEntry* findEntry(const ruleset::Sheet& rules, std::string_view mark);

/// Copies a catalog row's values without a mark, as if the player had written the row.
[[nodiscard]] Row copiedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& row);
/// The row that picking the entry `mark` adds to the list `row.list`. Scaled cells have their starting values.
[[nodiscard]] Row pickedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& row, std::string_view mark);

}  // namespace bombowa::engine
