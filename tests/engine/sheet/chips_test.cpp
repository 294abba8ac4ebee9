#include "sheet/chips.h"

#include <doctest/doctest.h>

#include <cmath>

#include "text/strings.h"

namespace bombowa::engine {
namespace {

ChipRules habits(std::optional<double> pick, std::size_t maxLength = 80) {
  return {.suggestions = {"knots", "tea, black", "Żagle", "knots"}, .pick = pick, .maxLength = maxLength};
}

/// Shows the count of chosen items and the text after pressing each chip. "+" marks a chosen chip, and "-" a disabled
/// one.
std::string chipsShown(const ChipRules& rules, std::string_view typed) {
  const Chips chips = chipsFor(rules, typed);
  std::vector<std::string> each;
  each.reserve(chips.each.size());
  for (const Chip& chip : chips.each) each.push_back((chip.chosen ? "+" : "") + chip.toggled.value_or("-"));
  return text::concat({std::to_string(chips.chosen), ": ", text::join(each, " | ")});
}

}  // namespace

TEST_CASE("a chip adds its item or takes it out, whatever the case, the spaces and the separator") {
  CHECK(chipsShown(habits({}), "") == "0: knots | tea, black | Żagle");
  CHECK(chipsShown(habits({}), " żAGLE ;; naps,") == "2: żAGLE, naps, knots | żAGLE, naps, tea, black | +naps");
}

TEST_CASE("chips stop at their number, which typed items count towards, and one with commas counts once") {
  CHECK(chipsShown(habits(2), "tea,black") == "1: tea, black, knots | + | tea, black, Żagle");
  CHECK(chipsShown(habits(2.9), "naps, tea, black") == "2: - | +naps | -");
  CHECK(chipsFor(habits(-1), "").wanted == 0);
  CHECK(chipsFor(habits(std::nan("")), "").wanted == 0);
}

TEST_CASE("a chip that would make the text too long is not on offer") {
  CHECK(chipsShown(habits({}, 11), "naps") == "1: naps, knots | - | naps, Żagle");
}

}  // namespace bombowa::engine
