#pragma once

#include <string>
#include <string_view>

#include "assist/completion.h"
#include "assist/fixes.h"

namespace bombowa::test {

/// A text in which "‸" marked the cursor.
struct Typed {
  std::string text;
  std::size_t cursor = 0;

  explicit Typed(std::string marked);
};

/// The text with the first `old` in it replaced. Fails the test when there is none.
[[nodiscard]] std::string swapped(std::string text, std::string_view old, std::string_view with);

/// The labels on offer at the cursor, in order, separated by spaces.
[[nodiscard]] std::string offeredAt(std::string marked, std::string_view lastParsed = {});

/// The text after accepting that suggestion, with "‸" at each place still to fill in.
[[nodiscard]] std::string accepting(std::string marked, std::string_view label);

/// The text after the first diagnostic's first fix of that kind, or "(none)".
[[nodiscard]] std::string fixed(const std::string& text, ruleset::assist::Fix::Kind kind);

}  // namespace bombowa::test
