#pragma once

#include <functional>
#include <string>
#include <vector>

#include "builder/outcome.h"

// Catalog steps: what is on offer, and which picks count.
namespace bombowa::engine::builder {

/// Returns the sheet that an entry's conditions read, given the entry's `exclusive` group, which may be empty.
using SheetForGroup = std::function<const Sheet&(const std::string& group)>;

/// Works out the offers and picks of a catalog step. The earlier steps must be worked out first.
[[nodiscard]] PicksState picksAt(const Outcome& outcome, Index step, const SheetForGroup& sheetFor);

/// Works out which of the stored ids count in a choice of entries.
[[nodiscard]] std::vector<Pick> countedIn(const Outcome& outcome, const ChoiceState& choice,
                                          const std::vector<std::string>& ids);

/// Whether the entry is among those that the step could ever offer.
[[nodiscard]] bool belongsAt(const model::PickRules& step, const ruleset::CatalogEntry& entry);
/// Returns the first of the parent step's picks that the entry names, or null if there is none.
[[nodiscard]] const ruleset::CatalogEntry* parentOf(const Outcome& outcome, const model::CatalogStep& step,
                                                    const ruleset::CatalogEntry& entry);
/// Returns the entry's price at this step, or nothing if the entry has no value for the price filter.
[[nodiscard]] std::optional<double> priceOf(const model::CatalogStep& step, const ruleset::CatalogEntry& entry);

/// Returns the ids to store after picking the entry. The new id comes last, and the picks that it replaces are removed.
[[nodiscard]] std::vector<std::string> idsAfterPicking(const Outcome& outcome, Index step, Index entry);
[[nodiscard]] Objection objectionToPick(const Outcome& outcome, Index step, Index entry);
[[nodiscard]] Objection objectionToUnpick(const Outcome& outcome, Index step, Index entry);

}  // namespace bombowa::engine::builder
