#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.h"

namespace bombowa::scoreboard {

struct Failure {
  Phrase problem;
  std::uint32_t at = 0;  ///< A byte offset into the command.
  std::string nearest;   ///< What a misspelt name was probably meant to be.
};

[[nodiscard]] Phrase messageOf(const Failure& failure);
/// The failure's column, counted from 1 in UTF-16 units.
[[nodiscard]] std::size_t columnOf(const Failure& failure, std::string_view command);

}  // namespace bombowa::scoreboard
