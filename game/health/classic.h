#pragma once

#include <string>
#include <string_view>

namespace bombowa::game {

inline constexpr std::string_view kClassicPlayer = "Player";

/// The text of ruleset/examples/classic.json.
[[nodiscard]] std::string_view classicRuleset();
[[nodiscard]] std::string classicRulesetWith(int lives);

}  // namespace bombowa::game
