#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bombowa::scoreboard {

/// Each accepted spelling, and the id that it stands for.
using Spellings = std::map<std::string, std::string, std::less<>>;

/// The words of a list, with each `{a,b}` multiplied out as in a shell. `{color}` and `{wood}` are Minecraft's sets.
[[nodiscard]] std::vector<std::string> expand(std::string_view list);

/// Builds the spellings from a list whose words are `id` or `spelling>id`.
[[nodiscard]] Spellings spellingsOf(std::string_view list);

[[nodiscard]] std::optional<std::string> nearestIn(const Spellings& spellings, std::string_view typed);

}  // namespace bombowa::scoreboard
