#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "messages/wording.h"

namespace bombowa::scoreboard {

class State;
class World;

inline constexpr std::size_t kMaxSuggestions = 100;

struct Usage {
  std::string syntax;  ///< "scoreboard players get <holder> <objective>"
  Wording help;
};

struct Completion {
  std::size_t from = 0;  ///< A suggestion replaces the bytes from here up to the cursor.
  std::vector<std::string> suggestions;
  std::string hint;          ///< What may stand at the cursor: "<objective>", "add|remove|list".
  std::vector<Usage> usage;  ///< The forms that the command can still become.
};

/// Suggests what can be typed next. `typed` is the command up to the cursor.
[[nodiscard]] Completion completionFor(const State& state, const World& world, std::string_view typed);

}  // namespace bombowa::scoreboard
