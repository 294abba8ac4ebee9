// Takes in a sheet that comes from outside the table.
#pragma once

#include <cstddef>
#include <string_view>

#include "state/stored_json.h"

namespace bombowa::engine {

/// The limit for a sheet's file, which may be laid out generously.
inline constexpr std::size_t kMaxSheetFileBytes = 8 * kMaxSheetBytes;

/// Migrates the sheet to the ruleset's version. Fails when it is too large to store.
[[nodiscard]] Result<StoredSheet> admittedSheet(const ruleset::Sheet& rules, GivenSheet given);
/// Parses a stored sheet from JSON text, and admits it.
[[nodiscard]] Result<StoredSheet> importSheet(const ruleset::Sheet& rules, std::string_view text);

}  // namespace bombowa::engine
