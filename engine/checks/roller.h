#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "checks/request.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// The character or group that a check's `who` refers to.
struct Roller {
  enum class Kind : std::uint8_t {
    Character,
    Group,
    Nobody,    ///< The table is empty and the tag has no `who`, so a blank sheet rolls.
    Outsider,  ///< Someone who is not at the table, and rolls without a sheet.
    Unclear,   ///< The name partly matches a character, or matches several.
  };
  Kind kind = Kind::Character;
  std::size_t character = 0;
};

[[nodiscard]] Roller findRoller(std::span<const Character> characters, const CheckRequest& request);

[[nodiscard]] constexpr bool groupSucceeds(std::size_t passes, std::size_t members) { return 2 * passes >= members; }

}  // namespace bombowa::engine
