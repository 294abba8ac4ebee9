#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/wording.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

struct TagCompletion {
  struct Usage {
    std::string syntax;
    Wording help;
  };
  std::size_t from = 0;  ///< A suggestion replaces the bytes from here to the cursor.
  std::vector<std::string> suggestions;
  std::string hint;          ///< What can be typed at the cursor, such as "<pool>".
  std::vector<Usage> usage;  ///< The forms that the tag can still take.
};

/// Suggests how to continue the tag at `cursor`, a byte offset. Returns nullopt if the cursor is not in an open tag.
[[nodiscard]] std::optional<TagCompletion> completeTag(const TableState& state, std::string_view text,
                                                       std::size_t cursor);

}  // namespace bombowa::engine
