#pragma once

#include <cstddef>
#include <string_view>

#include "table/state.h"
#include "tags/receipt.h"

namespace bombowa::engine {

/// Applies the body of one `[sheet:]` tag, or refuses it and changes nothing. `actor` is whom a tag without `who`
/// means, and `earlierTags` counts the reply's sheet tags before this one.
[[nodiscard]] CommandResult runSheetTag(TableState& state, std::string_view body, std::size_t actor,
                                        std::size_t earlierTags);

}  // namespace bombowa::engine
