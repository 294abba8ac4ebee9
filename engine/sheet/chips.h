#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A chip is a button for one of a text field's `suggestions`. It adds the suggestion to the comma-separated text, or
// removes it. Chips do not restrict what can be typed.
namespace bombowa::engine {

struct ChipRules {
  std::vector<std::string> suggestions;
  std::optional<double> pick;
  std::size_t maxLength = 0;  ///< In UTF-16 units.
};

struct Chip {
  std::string suggestion;
  bool chosen = false;
  std::optional<std::string> toggled;  ///< The field's text after this chip is pressed, if it can be pressed.
};

struct Chips {
  std::optional<int> wanted;
  int chosen = 0;  ///< How many items the text has, including those typed by hand.
  std::vector<Chip> each;
};

[[nodiscard]] Chips chipsFor(const ChipRules& rules, std::string_view typed);

}  // namespace bombowa::engine
