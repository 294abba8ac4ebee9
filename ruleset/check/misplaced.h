#pragma once

#include "check/findings.h"
#include "format/shape.h"

namespace bombowa::ruleset {

/// Reports a member of one of the file's main blocks that belongs in another of them, such as `pools` directly in
/// `sheet`. False when it is not such a member. What it would have declared is then not missed elsewhere.
bool reportIfMisplaced(json::Value member, const format::Shape& block, Marks& marks, Findings& findings);

}  // namespace bombowa::ruleset
