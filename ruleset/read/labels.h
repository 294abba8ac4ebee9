#pragma once

#include "read/context.h"

namespace bombowa::ruleset {

/// Warns of each label in a list of abilities, skills, saves or ladder steps by which no check can reach its owner.
void warnOfUnmatchableLabels(Context& context, const Node& list);

}  // namespace bombowa::ruleset
