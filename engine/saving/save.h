#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "table/table.h"

namespace bombowa::engine {

inline constexpr std::string_view kSaveFormat = "bombowa-table";
/// The version that is written. Version 1, which lacks `bags` and `drafts`, is still read.
inline constexpr int kSaveVersion = 2;
inline constexpr std::size_t kMaxSaveBytes = 64 * kMebibyte;
inline constexpr std::size_t kMaxSaveValues = 4'000'000;

/// All of a table as JSON text. It fails only where `restoreTable` would refuse the text for its size.
[[nodiscard]] Result<std::string> saveTable(const Table& table);
/// Damage is refused, never repaired: a table that opens is the one that was saved.
[[nodiscard]] Result<Table> restoreTable(std::string_view saved);

/// Bounds its JSON values as well as its bytes, since reading takes memory for each value.
[[nodiscard]] Result<void> checkSaveSize(std::string_view saved);
[[nodiscard]] Failure saveTooLarge();

}  // namespace bombowa::engine
