#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "sheet/sheet.h"

// Like Marinara's, a sheet stores every ability and field, even those that nobody chose. A note in the written sheet,
// `_followsDefaults`, lists the unchosen ones, so that they change when the author edits their `default`.
namespace bombowa::engine {

/// A set of keys such as "ability/grit" and "field/rank".
using ValueKeys = std::set<std::string, std::less<>>;

[[nodiscard]] std::string keyOf(std::string_view kind, std::string_view id);

/// The abilities and fields of `sheet` that nobody has chosen. `written` is what the player wrote, or null if blank.
[[nodiscard]] ValueKeys followedDefaults(const Sheet& sheet, const StoredSheet* written);

/// Returns `edited` with a note that lists the keys in `followed` whose values are unchanged since `before`.
[[nodiscard]] StoredSheet notingDefaults(const Sheet& before, const ValueKeys& followed, StoredSheet edited);

/// Migrates a written sheet and takes its note out. What the note lists gets today's default, unless it was advanced or
/// a migration gives it a value that somebody chose.
[[nodiscard]] StoredSheet withTodaysDefaults(const ruleset::Sheet& rules, StoredSheet sheet, const Build& advances);

/// Puts each key of the sheet's note through `renamed`.
void renameFollowed(StoredSheet& sheet, const std::function<std::string(const std::string&)>& renamed);

}  // namespace bombowa::engine
