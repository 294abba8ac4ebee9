#pragma once

#include <functional>
#include <string>
#include <vector>

#include "builder/outcome.h"

// Catalog steps: what is on offer, and which picks count.
namespace bombowa::engine::builder {

/// The sheet that an entry's conditions read, given its `exclusive` group, which may be empty.
using SheetForGroup = std::function<const Sheet&(const std::string& group)>;

/// Needs the states of the earlier steps.
[[nodiscard]] PicksState picksAt(const Outcome& outcome, Index step, const SheetForGroup& sheetFor);

/// Whether the entry is among those that the step could ever offer.
[[nodiscard]] bool belongsAt(const model::CatalogStep& step, const ruleset::CatalogEntry& entry);
/// The first of the parent step's picks that the entry names. Null when there is none.
[[nodiscard]] const ruleset::CatalogEntry* parentOf(const Outcome& outcome, const model::CatalogStep& step,
                                                    const ruleset::CatalogEntry& entry);
/// Nothing when the entry lacks the filter that holds it.
[[nodiscard]] std::optional<double> priceOf(const model::CatalogStep& step, const ruleset::CatalogEntry& entry);

/// The ids to store when the entry is picked: it comes last, and those that it replaces are gone.
[[nodiscard]] std::vector<std::string> idsAfterPicking(const Outcome& outcome, Index step, Index entry);
[[nodiscard]] Objection objectionToPick(const Outcome& outcome, Index step, Index entry);
[[nodiscard]] Objection objectionToUnpick(const Outcome& outcome, Index step, Index entry);

}  // namespace bombowa::engine::builder
