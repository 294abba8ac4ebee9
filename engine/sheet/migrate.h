#pragma once

#include <memory>

#include "live/live_values.h"
#include "model/sheet.h"
#include "sheet/build.h"

namespace bombowa::engine {

/// Brings a sheet up to the ruleset's layout. One from a later layout is left as it is.
[[nodiscard]] StoredSheet migrated(const ruleset::Sheet& rules, StoredSheet sheet);

/// Moves the entries of retired pools and tracks to their heirs, which depend on what this character has.
[[nodiscard]] std::shared_ptr<const LiveState> migratedLive(const ruleset::Sheet& rules, const LiveValues& start,
                                                            std::shared_ptr<const LiveState> live);

}  // namespace bombowa::engine
