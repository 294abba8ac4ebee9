#pragma once

#include "model/sheet.h"
#include "state/build.h"

// A sheet is kept in two layers: what the player wrote, and over it the abilities, tiers and fields that `advance` has
// set. Only the upper layer goes back and forth with history, so no undo can take a player's edit with it.
namespace bombowa::engine {

/// Both layers together, migrated. A null `written` is the blank sheet, and null `advances` are none.
[[nodiscard]] StoredSheet advancedSheet(const ruleset::Sheet& rules, const StoredSheet* written, const Build* advances);

/// `advances` without the values that an edit from `before` to `after` has overruled.
[[nodiscard]] Build survivingAdvances(Build advances, const Build& before, const Build& after);

/// The lower layer of an edited build: where `advances` still stand, it keeps what `written` had beneath them.
[[nodiscard]] Build beneathAdvances(Build edited, const Build& advances, const Build& written);

}  // namespace bombowa::engine
