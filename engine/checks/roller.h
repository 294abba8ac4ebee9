#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "checks/request.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// Whom a check's `who` means.
struct Roller {
  enum class Kind : std::uint8_t {
    Character,
    Group,
    Nobody,    ///< No `who` at an empty table: a blank sheet stands in.
    Outsider,  ///< Has no sheet at all.
    Unclear,   ///< Looks meant for someone at the table, but names no one character.
  };
  Kind kind = Kind::Character;
  std::size_t character = 0;
};

[[nodiscard]] Roller findRoller(std::span<const Character> characters, const CheckRequest& request);

[[nodiscard]] constexpr bool groupSucceeds(std::size_t passes, std::size_t members) { return 2 * passes >= members; }

}  // namespace bombowa::engine
