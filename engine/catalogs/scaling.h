#pragma once

#include <optional>

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// Returns the catalog row that a sheet's row was picked from. If the entry has several rows for the list, they are
/// matched by name, so a renamed row has no source.
[[nodiscard]] const ruleset::CatalogRow* sourceOf(const ruleset::Sheet& rules, Index list, const Row& row);
/// Returns the rule that scales this cell, or null if the player edits the cell.
[[nodiscard]] const ruleset::ScaledCell* scalingOf(const ruleset::Sheet& rules, Index list, const Row& row,
                                                   Index column);

/// Returns the cell's value when its `from` evaluates to `input`, or nothing if that is not a finite number.
[[nodiscard]] std::optional<Scalar> scaledValue(const ruleset::ScaledCell& cell, const ruleset::Column& column,
                                                double input);

/// Recomputes every scaled cell, without live state or items. This runs when a sheet is edited, never when it is read.
[[nodiscard]] StoredSheet withScaledCells(const ruleset::Sheet& rules, StoredSheet sheet);

/// Like advancedSheet(), with the scaled cells brought up to date with the advances.
[[nodiscard]] StoredSheet sheetInForce(const ruleset::Sheet& rules, const StoredSheet* written, const Build* advances);

}  // namespace bombowa::engine
