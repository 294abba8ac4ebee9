#pragma once

#include "model/sheet.h"
#include "state/build.h"

namespace bombowa::engine {

/// Returns what to store for an edit of a sheet that was written for an older `sheet.version`. Where it can, that is
/// the old sheet with only the edited values changed, so that a migration written or corrected later still applies.
[[nodiscard]] StoredSheet keptUnmigrated(const ruleset::Sheet& rules, const StoredSheet* written, StoredSheet edited);

}  // namespace bombowa::engine
