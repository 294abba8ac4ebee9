#pragma once

#include <string_view>
#include <vector>

#include "base/failure.h"
#include "model/sheet.h"
#include "state/build.h"

// An entry is identified by its mark, the text "catalog/entry". These functions do not compute scaled cells. That
// happens when the sheet is stored.
namespace bombowa::engine {

/// The entry's rows that the sheet lacks: all of them, or those that were deleted since it was picked.
[[nodiscard]] std::vector<const ruleset::CatalogRow*> missingRows(const ruleset::Sheet& rules, const Build& build,
                                                                  const ruleset::CatalogEntry& entry,
                                                                  std::string_view mark);
/// Returns the rows that picking the entry would add, or why it cannot be picked. A pick adds all of them or none.
[[nodiscard]] Result<std::vector<const ruleset::CatalogRow*>> rowsToPick(const ruleset::Sheet& rules,
                                                                         const Build& build, std::string_view mark);

[[nodiscard]] Result<StoredSheet> withEntry(const ruleset::Sheet& rules, StoredSheet sheet, std::string_view mark);
[[nodiscard]] StoredSheet withoutEntry(StoredSheet sheet, std::string_view mark);

/// Returns the row with the catalog's current texts and any cells that it lacked. The player's numbers and ticks stay.
[[nodiscard]] Row refreshedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& source, Row row);
[[nodiscard]] StoredSheet withEntryRefreshed(const ruleset::Sheet& rules, StoredSheet sheet, std::string_view mark);

}  // namespace bombowa::engine
