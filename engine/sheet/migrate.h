#pragma once

#include <memory>

#include "model/sheet.h"
#include "sheet/live_values.h"
#include "state/build.h"

namespace bombowa::engine {

/// Migrates a sheet to the ruleset's `sheet.version`. A sheet of a later version is left unchanged.
[[nodiscard]] StoredSheet migrated(const ruleset::Sheet& rules, StoredSheet sheet);

/// Moves advanced values to the ids that `rename` and `route` migrations give them. They need no version number: a
/// value under an id that is no longer declared must be older than the migration. `beneath` is the migrated build under
/// the advances, which decides where a route leads.
[[nodiscard]] Build migratedAdvances(const ruleset::Sheet& rules, Build advances, const Build& beneath);

/// Moves the entries of retired pools and tracks to their replacements, which depend on what this character has.
[[nodiscard]] std::shared_ptr<const LiveState> migratedLive(const ruleset::Sheet& rules, const LiveValues& start,
                                                            std::shared_ptr<const LiveState> live);

}  // namespace bombowa::engine
