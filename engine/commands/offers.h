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

/// The sheet that a tag addresses, or null if the table has no characters. An unknown `who` gives the actor's sheet,
/// which probably has the same names on it.
[[nodiscard]] const Sheet* addressedSheet(const TableState& state, const Attributes& attributes, std::size_t actor);

/// The valid values of a parameter at this table, given the tag's other attributes. `actor` is the character meant by a
/// tag without `who`.
[[nodiscard]] std::vector<Offer> offersFor(Takes takes, const TableState& state, const Attributes& attributes,
                                           std::size_t actor);

}  // namespace bombowa::engine
