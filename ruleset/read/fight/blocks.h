#pragma once

#include "read/scope.h"

namespace bombowa::ruleset::fight {

/// Reads `combat`, `battle`, the rules of `items`, and each entry's `creature`, `item` and `mechanics`. The sheet, its
/// catalogs, the resolution and the rests must be read first.
void readBlocks(Scope& scope, Ruleset& rules);

}  // namespace bombowa::ruleset::fight
