#pragma once

#include "model/ruleset.h"
#include "read/context.h"

namespace bombowa::ruleset {

/// The character's builder, the party's, and the grants of every catalog. Needs both sheets with their catalogs.
void readBuilders(Context& context, Ruleset& rules);

}  // namespace bombowa::ruleset
