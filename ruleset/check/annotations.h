#pragma once

#include "check/findings.h"

namespace bombowa::ruleset {

/// Hides from all rules `$comment` keys, the root's `$schema`, and all but the last value of a repeated key, which gets
/// a warning. This covers the whole document, including blocks that are not checked.
void dropAnnotations(Marks& marks, Findings& findings);

}  // namespace bombowa::ruleset
