#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "scoreboard/failure.h"
#include "scoreboard/syntax/command.h"
#include "scoreboard/syntax/command_tree.h"

namespace bombowa::scoreboard {

inline constexpr std::size_t kMaxFunctionBytes = 16'777'216;
/// For all functions of a board together.
inline constexpr std::size_t kMaxFootprint = 268'435'456;

/// The commands of an .mcfunction file, or its first mistake, whose position is then an offset into the file.
/// `room` is the footprint that it may have.
[[nodiscard]] std::expected<Function, Failure> readFunction(const CommandTree& tree, std::string_view file,
                                                            std::size_t room);

/// The id that a data pack gives to the file at this path. Outside a pack's layout, only the file's name counts.
[[nodiscard]] std::string functionIdOfPath(std::string_view path);

}  // namespace bombowa::scoreboard
