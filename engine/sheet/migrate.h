#pragma once

#include <memory>

#include "live/live_values.h"
#include "model/sheet.h"
#include "sheet/build.h"

namespace bombowa::engine {

/// Brings a sheet up to the ruleset's layout. One from a later layout is left as it is.
[[nodiscard]] StoredSheet migrated(const ruleset::Sheet& rules, StoredSheet sheet);

/// Advanced values under the ids that the ruleset has since renamed them to. They need no layout number: an id that
/// is renamed is no longer declared, so whatever stands under it is older than the rename.
[[nodiscard]] Build renamedAdvances(const ruleset::Sheet& rules, Build advances);

/// Moves the entries of retired pools and tracks to their heirs, which depend on what this character has.
[[nodiscard]] std::shared_ptr<const LiveState> migratedLive(const ruleset::Sheet& rules, const LiveValues& start,
                                                            std::shared_ptr<const LiveState> live);

}  // namespace bombowa::engine
