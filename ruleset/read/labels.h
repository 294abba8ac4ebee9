#pragma once

#include "read/context.h"

namespace bombowa::ruleset {

/// Warns of each label of an ability, skill, save or ladder step that a check cannot use to name it.
void warnOfUnmatchableLabels(Context& context, const Node& list);

}  // namespace bombowa::ruleset
