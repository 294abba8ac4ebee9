#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "scoreboard/values/rich_text.h"

namespace bombowa::scoreboard {

inline constexpr std::size_t kListSlot = 0;
inline constexpr std::size_t kSidebarSlot = 1;
inline constexpr std::size_t kBelowNameSlot = 2;
inline constexpr std::size_t kFirstTeamSlot = 3;
inline constexpr std::size_t kSlotCount = kFirstTeamSlot + kColorNames.size();

/// The display slots' names in slot order, followed by the older spelling of `below_name`.
inline constexpr std::array<std::string_view, kSlotCount + 1> kSlotNames{"list",
                                                                         "sidebar",
                                                                         "below_name",
                                                                         "sidebar.team.black",
                                                                         "sidebar.team.dark_blue",
                                                                         "sidebar.team.dark_green",
                                                                         "sidebar.team.dark_aqua",
                                                                         "sidebar.team.dark_red",
                                                                         "sidebar.team.dark_purple",
                                                                         "sidebar.team.gold",
                                                                         "sidebar.team.gray",
                                                                         "sidebar.team.dark_gray",
                                                                         "sidebar.team.blue",
                                                                         "sidebar.team.green",
                                                                         "sidebar.team.aqua",
                                                                         "sidebar.team.red",
                                                                         "sidebar.team.light_purple",
                                                                         "sidebar.team.yellow",
                                                                         "sidebar.team.white",
                                                                         "belowName"};

[[nodiscard]] constexpr std::size_t slotOfName(std::size_t nameIndex) {
  return nameIndex < kSlotCount ? nameIndex : kBelowNameSlot;
}

}  // namespace bombowa::scoreboard
