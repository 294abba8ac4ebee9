#pragma once

#include "check/findings.h"
#include "format/shape.h"

namespace bombowa::ruleset {

/// Reports a member that is in the wrong main block of the file, such as `pools` directly in `sheet`, and returns
/// whether it did. Names that the member would have declared are then not reported as unknown elsewhere.
bool reportIfMisplaced(json::Value member, const format::Shape& block, Marks& marks, Findings& findings);

}  // namespace bombowa::ruleset
