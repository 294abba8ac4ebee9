#pragma once

#include "check/findings.h"

namespace bombowa::ruleset {

/// Drops from the whole document, opaque blocks included, what no rule may see: `$comment`, the root's `$schema`, and
/// all but the last value of a repeated key, which gets a warning.
void dropAnnotations(Marks& marks, Findings& findings);

}  // namespace bombowa::ruleset
