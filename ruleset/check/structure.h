#pragma once

#include "check/findings.h"
#include "format/shape.h"

namespace bombowa::ruleset {

/// Checks the document's keys, types and limits against the format description, and marks each value as sound or
/// faulty. It also notes what needs a newer Capability API, and what is not checked or not simulated.
void checkStructure(const format::Shape& shape, Marks& marks, Findings& findings);

}  // namespace bombowa::ruleset
