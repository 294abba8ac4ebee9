#pragma once

#include <memory>

#include "model/sheet.h"
#include "sheet/live_values.h"
#include "state/build.h"

namespace bombowa::engine {

/// Brings a sheet up to the ruleset's layout. One from a later layout is left as it is.
[[nodiscard]] StoredSheet migrated(const ruleset::Sheet& rules, StoredSheet sheet);

/// Advanced values under the ids that the ruleset has since renamed or routed them to. They need no layout number:
/// what stands under an id that is no longer declared is older than the migration. `beneath` is the migrated build
/// that they lie on, which decides a route.
[[nodiscard]] Build migratedAdvances(const ruleset::Sheet& rules, Build advances, const Build& beneath);

/// Moves the entries of retired pools and tracks to their heirs, which depend on what this character has.
[[nodiscard]] std::shared_ptr<const LiveState> migratedLive(const ruleset::Sheet& rules, const LiveValues& start,
                                                            std::shared_ptr<const LiveState> live);

}  // namespace bombowa::engine
