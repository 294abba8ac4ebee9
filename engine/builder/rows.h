#pragma once

#include <optional>
#include <vector>

#include "builder/outcome.h"

// Rows steps: the player's own rows, their prices, and copies from a catalog.
namespace bombowa::engine::builder {

/// Needs the outcome's sheet before purchases.
[[nodiscard]] RowsState rowsAt(const Outcome& outcome, const model::RowsStep& step);
[[nodiscard]] double priceOf(const Outcome& outcome, const model::RowsStep& step, const Row& row);

/// The columns' defaults, with the step's laid over them.
[[nodiscard]] Row newRow(const ruleset::Sheet& rules, const model::RowsStep& step);
/// The entry's first row for the step's list, as one of the player's own. Nothing when it offers none.
[[nodiscard]] std::optional<Row> copyOf(const ruleset::Sheet& rules, const model::RowsStep& step,
                                        const ruleset::CatalogEntry& entry);
[[nodiscard]] Objection objectionToRow(const Outcome& outcome, Index step, const Row& row);

}  // namespace bombowa::engine::builder
