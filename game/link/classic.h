#pragma once

#include <string_view>

namespace bombowa::game {

inline constexpr std::string_view kClassicPlayer = "Player";

/// The text of ruleset/examples/classic.json.
[[nodiscard]] std::string_view classicRuleset();

}  // namespace bombowa::game
