#pragma once

#include <cstdint>
#include <expected>
#include <string_view>

#include "scoreboard/syntax/command.h"
#include "scoreboard/syntax/command_tree.h"
#include "scoreboard/values/failure.h"

namespace bombowa::scoreboard {

inline constexpr std::size_t kMaxFunctionBytes = 16'777'216;
/// For all functions of a board together.
inline constexpr std::size_t kMaxFootprint = 268'435'456;

/// The commands of an .mcfunction file, or its first mistake, whose position is then an offset into the file.
/// `room` is the footprint that it may have.
[[nodiscard]] std::expected<Function, Failure> readFunction(const CommandTree& tree, std::string_view file,
                                                            std::size_t room);

}  // namespace bombowa::scoreboard
