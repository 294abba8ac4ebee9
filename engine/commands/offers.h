#pragma once

#include <cstddef>
#include <vector>

#include "sheet/table_state.h"
#include "tags/attributes.h"
#include "tags/misspelling.h"
#include "tags/parameter.h"

namespace bombowa::engine {

inline constexpr Parameter kOpParameter{"op", Takes::Operation};
inline constexpr Parameter kWhoParameter{"who", Takes::Character, Need::Optional};
inline constexpr Parameter kSheetParameter{"sheet", Takes::SharedSheet, Need::Optional};

/// Null at a table with nobody at it. An unknown `who` falls back on the actor, whose names are likely to be theirs.
[[nodiscard]] const Sheet* addressedSheet(const TableState& state, const Attributes& attributes, std::size_t actor);

/// The values that would do for a parameter at this table, in a tag whose other attributes are these. `actor` is whom
/// a tag without `who` means.
[[nodiscard]] std::vector<Offer> offersFor(Takes takes, const TableState& state, const Attributes& attributes,
                                           std::size_t actor);

}  // namespace bombowa::engine
