#pragma once

#include <optional>
#include <vector>

#include "builder/outcome.h"

// Rows steps: the player's own rows, their prices, and copies from a catalog.
namespace bombowa::engine::builder {

/// Works out the state of a rows step. Needs the outcome's sheet before purchases.
[[nodiscard]] RowsState rowsAt(const Outcome& outcome, const model::RowsStep& step);
[[nodiscard]] double priceOf(const Outcome& outcome, const model::RowsStep& step, const Row& row);

/// Makes a row from the columns' defaults, overridden by the step's defaults.
[[nodiscard]] Row newRow(const ruleset::Sheet& rules, const model::RowsStep& step);
/// Copies the entry's first row for the step's list as a row of the player's own. Returns nothing if it offers none.
[[nodiscard]] std::optional<Row> copyOf(const ruleset::Sheet& rules, const model::RowsStep& step,
                                        const ruleset::CatalogEntry& entry);
[[nodiscard]] Objection objectionToRow(const Outcome& outcome, Index step, const Row& row);

}  // namespace bombowa::engine::builder
