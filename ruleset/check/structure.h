#pragma once

#include "check/findings.h"
#include "format/shape.h"

namespace bombowa::ruleset {

/// Checks the document's keys, types and limits against the description, gives each value its verdict, and notes what
/// needs a newer Capability API or is not checked or simulated.
void checkStructure(const format::Shape& shape, Marks& marks, Findings& findings);

}  // namespace bombowa::ruleset
