#pragma once

#include "base/failure.h"
#include "commands/request.h"
#include "rules/operations.h"

namespace bombowa::engine {

/// Builds the sheet tag request that performs exactly this operation. Fails if no name would find its target.
[[nodiscard]] Result<Request> requestFor(const ruleset::Ruleset& rules, const Sheet& sheet, const Operation& operation);

}  // namespace bombowa::engine
