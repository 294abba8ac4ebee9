#pragma once

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// Adds to the outcome the choices of catalog entries that its picks give. Call it after the other choices are found.
void findEntryChoices(Outcome& outcome);

}  // namespace bombowa::engine::builder
