#pragma once

#include <cstddef>
#include <optional>

#include "commands/outcome.h"
#include "table/failure.h"
#include "table/state.h"
#include "tags/attributes.h"

// A receipt's reason is fixed by the format, and is often too terse for an author. A hint goes beside it.
namespace bombowa::engine {

[[nodiscard]] std::optional<Failure> sheetHint(const TableState& state, const Attributes& attributes, std::size_t actor,
                                               Reason reason);

}  // namespace bombowa::engine
