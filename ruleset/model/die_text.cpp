#include "model/die_text.h"

#include <charconv>

#include "text/strings.h"

namespace bombowa::ruleset {

std::optional<int> sidesIn(std::string_view value) {
  std::string_view digits = text::trim(value);
  if (digits.starts_with('d') || digits.starts_with('D')) digits.remove_prefix(1);
  int sides = 0;
  const bool allRead =
      std::from_chars(digits.data(), digits.data() + digits.size(), sides).ptr == digits.data() + digits.size();
  const bool isDie = allRead && digits.size() <= 3 && sides >= kFewestSides && sides <= kMostSides;
  return isDie ? std::optional{sides} : std::nullopt;
}

}  // namespace bombowa::ruleset
