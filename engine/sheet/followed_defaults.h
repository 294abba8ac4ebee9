#pragma once

#include <set>
#include <string>
#include <string_view>

#include "sheet/sheet.h"

// A sheet stores every ability and field, as Marinara's does, whether or not anyone chose them. A note in the written
// sheet lists those that nobody did, so that an author's edit of a `default` still reaches them.
namespace bombowa::engine {

/// Such as "ability/grit" and "field/rank".
using ValueKeys = std::set<std::string, std::less<>>;

[[nodiscard]] std::string keyOf(std::string_view kind, std::string_view id);

/// The abilities and fields of `sheet` that nobody has chosen. `written` is its lower layer, null for a blank one.
[[nodiscard]] ValueKeys followedDefaults(const Sheet& sheet, const StoredSheet* written);

/// `edited`, with a note of those of `followed` that it leaves as `before` shows them.
[[nodiscard]] StoredSheet notingDefaults(const Sheet& before, const ValueKeys& followed, StoredSheet edited);

/// Takes the note out of a migrated sheet, and gives what it lists today's defaults, but for what has been advanced.
[[nodiscard]] StoredSheet withTodaysDefaults(const ruleset::Sheet& rules, StoredSheet sheet, const Build& advances);

}  // namespace bombowa::engine
