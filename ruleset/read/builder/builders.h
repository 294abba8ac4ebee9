#pragma once

#include "model/ruleset.h"
#include "read/context.h"

namespace bombowa::ruleset {

/// Reads the character's builder, the party's builder and every catalog's grants. Both sheets and their catalogs must
/// be read first.
void readBuilders(Context& context, Ruleset& rules);

}  // namespace bombowa::ruleset
