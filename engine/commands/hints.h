#pragma once

#include <cstddef>
#include <optional>

#include "base/failure.h"
#include "messages/phrase.h"
#include "sheet/table_state.h"
#include "tags/attributes.h"
#include "tags/receipt.h"

// Marinara's format fixes a receipt's `reason`, which is often too terse for an author. A hint explains it.
namespace bombowa::engine {

[[nodiscard]] std::optional<Failure> sheetHint(const TableState& state, const Attributes& attributes, std::size_t actor,
                                               const Phrase& reason);

}  // namespace bombowa::engine
