#pragma once

#include "scoreboard/criteria/spellings.h"

// What a statistic can be about: Minecraft's ids up to 1.21.4, and our goblin and boomerang.
// Each table is a constant, built on first use.
namespace bombowa::scoreboard::ids {

// statistic_ids.cpp
[[nodiscard]] const Spellings& achievements();
[[nodiscard]] const Spellings& statistics();
[[nodiscard]] const Spellings& oldStatistics();

// entity_ids.cpp
[[nodiscard]] const Spellings& entities();
[[nodiscard]] const Spellings& oldMobs();
/// The mobs, and what 1.8 could select but kept no statistic for.
[[nodiscard]] const Spellings& oldEntities();

// item_ids.cpp
[[nodiscard]] const Spellings& blocks();
/// Blocks too.
[[nodiscard]] const Spellings& items();

// old_item_ids.cpp: by number, and as `minecraft.name`.
[[nodiscard]] const Spellings& oldMinable();
[[nodiscard]] const Spellings& oldUsable();
[[nodiscard]] const Spellings& oldBreakable();
/// By name only.
[[nodiscard]] const Spellings& oldCarried();

}  // namespace bombowa::scoreboard::ids
