#pragma once

#include "base/failure.h"
#include "commands/request.h"
#include "rules/operations.h"

namespace bombowa::engine {

/// The request of a sheet tag that would do exactly this operation. Fails where no name reaches the thing.
[[nodiscard]] Result<Request> requestFor(const ruleset::Ruleset& rules, const Sheet& sheet, const Operation& operation);

}  // namespace bombowa::engine
