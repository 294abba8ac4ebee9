#pragma once

#include <optional>
#include <string_view>

namespace bombowa::ruleset {

inline constexpr int kFewestSides = 2, kMostSides = 100;

/// The sides of the die that a text such as "d8" or "12" names.
[[nodiscard]] std::optional<int> sidesIn(std::string_view value);

}  // namespace bombowa::ruleset
