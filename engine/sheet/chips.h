#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A text's `suggestions`, as chips that add an item between commas and take it out again. They only offer: the text
// takes whatever is typed.
namespace bombowa::engine {

struct ChipRules {
  std::vector<std::string> suggestions;
  std::optional<double> pick;
  std::size_t maxLength = 0;  ///< In UTF-16 units.
};

struct Chip {
  std::string suggestion;
  bool chosen = false;
  std::optional<std::string> toggled;  ///< The text once it is pressed. Nothing when it is not on offer.
};

struct Chips {
  std::optional<int> wanted;
  int chosen = 0;  ///< Typed items count too.
  std::vector<Chip> each;
};

[[nodiscard]] Chips chipsFor(const ChipRules& rules, std::string_view typed);

}  // namespace bombowa::engine
