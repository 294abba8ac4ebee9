#pragma once

#include <optional>

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// The entry's row that a sheet's row was picked from. Of several for one list it is the one with the same name, so a
/// renamed row has none.
[[nodiscard]] const ruleset::CatalogRow* sourceOf(const ruleset::Sheet& rules, Index list, const Row& row);
/// Null when the cell is the player's to edit.
[[nodiscard]] const ruleset::ScaledCell* scalingOf(const ruleset::Sheet& rules, Index list, const Row& row,
                                                   Index column);

/// What the cell becomes when its `from` reads as `input`. Nothing when that is no finite number.
[[nodiscard]] std::optional<Scalar> scaledValue(const ruleset::ScaledCell& cell, const ruleset::Column& column,
                                                double input);

/// Every scaled cell worked out anew, without live state or items. An edit does this; reading a sheet never does.
[[nodiscard]] StoredSheet withScaledCells(const ruleset::Sheet& rules, StoredSheet sheet);

}  // namespace bombowa::engine
