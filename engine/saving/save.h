#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "table/table.h"

namespace bombowa::engine {

inline constexpr std::string_view kSaveFormat = "bombowa-table";
/// The newest version of the format. Version 1, which lacks `bags` and `drafts`, is still read.
inline constexpr int kSaveVersion = 2;
inline constexpr std::size_t kMaxSaveBytes = 64 * kMebibyte;
inline constexpr std::size_t kMaxSaveValues = 4'000'000;

/// Writes a whole table as JSON text. Fails only if the text would be too large for restoreTable().
[[nodiscard]] Result<std::string> saveTable(const Table& table);
/// Opens a saved table. A damaged save is refused, never repaired, so a table that opens is the one that was saved.
/// `ruleset`, if given, takes the place of the stored one.
[[nodiscard]] Result<Table> restoreTable(std::string_view saved, std::optional<std::string_view> ruleset = {});

/// Checks a save's size in bytes and in JSON values. Values are limited too, since reading takes memory for each.
[[nodiscard]] Result<void> checkSaveSize(std::string_view saved);
[[nodiscard]] Failure saveTooLarge();

}  // namespace bombowa::engine
