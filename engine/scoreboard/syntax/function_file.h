#pragma once

#include <cstdint>
#include <expected>
#include <string_view>

#include "scoreboard/syntax/command.h"
#include "scoreboard/syntax/command_tree.h"
#include "scoreboard/values/failure.h"

namespace bombowa::scoreboard {

inline constexpr std::size_t kMaxFunctionBytes = 16'777'216;
/// The most memory, in bytes, that all of a board's parsed functions may take together.
inline constexpr std::size_t kMaxFootprint = 268'435'456;

/// Parses an .mcfunction file. On failure, the position of the first mistake is an offset into the file. `room` is the
/// most memory that the result may take.
[[nodiscard]] std::expected<Function, Failure> readFunction(const CommandTree& tree, std::string_view file,
                                                            std::size_t room);

}  // namespace bombowa::scoreboard
