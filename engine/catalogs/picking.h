#pragma once

#include <string_view>
#include <vector>

#include "base/failure.h"
#include "model/sheet.h"
#include "state/build.h"

// An entry is named by its mark, "catalog/entry". None of these works out scaled cells: storing the sheet does.
namespace bombowa::engine {

/// The entry's rows that the sheet lacks: all of them, or those that were deleted since it was picked.
[[nodiscard]] std::vector<const ruleset::CatalogRow*> missingRows(const ruleset::Sheet& rules, const Build& build,
                                                                  const ruleset::CatalogEntry& entry,
                                                                  std::string_view mark);
/// The rows that picking it would add, or why it cannot be picked. It is all of them or none.
[[nodiscard]] Result<std::vector<const ruleset::CatalogRow*>> rowsToPick(const ruleset::Sheet& rules,
                                                                         const Build& build, std::string_view mark);

[[nodiscard]] Result<StoredSheet> withEntry(const ruleset::Sheet& rules, StoredSheet sheet, std::string_view mark);
[[nodiscard]] StoredSheet withoutEntry(StoredSheet sheet, std::string_view mark);

/// The row with the catalog's present texts, and the cells that it lacks. Its numbers and ticks are the player's.
[[nodiscard]] Row refreshedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& source, Row row);
[[nodiscard]] StoredSheet withEntryRefreshed(const ruleset::Sheet& rules, StoredSheet sheet, std::string_view mark);

}  // namespace bombowa::engine
