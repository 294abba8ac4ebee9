#pragma once

#include "rules/operations.h"
#include "tags/receipt.h"

namespace bombowa::engine {

/// Performs the operation, and words the result as a receipt's `now`.
[[nodiscard]] Outcome outcomeOf(Character& character, const Operation& operation);

}  // namespace bombowa::engine
