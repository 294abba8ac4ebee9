#pragma once

#include "model/sheet.h"
#include "state/build.h"

// A sheet is kept in two layers: what the player wrote, and over it the "advances", which are the abilities, tiers and
// fields set by `advance` commands. History stores only the advances, so an undo never reverts a player's edit.
namespace bombowa::engine {

/// Applies the advances to the written sheet and migrates the result. A null `written` means the blank sheet, and null
/// `advances` means none.
[[nodiscard]] StoredSheet advancedSheet(const ruleset::Sheet& rules, const StoredSheet* written, const Build* advances);

/// Returns `advances` without the values that a player's edit from `before` to `after` has changed.
[[nodiscard]] Build survivingAdvances(Build advances, const Build& before, const Build& after);

/// Extracts the written layer from an edited build: each value that is still advanced goes back to that in `written`.
[[nodiscard]] Build beneathAdvances(Build edited, const Build& advances, const Build& written);

}  // namespace bombowa::engine
