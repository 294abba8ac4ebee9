#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checks/dice.h"
#include "checks/record.h"
#include "table/state.h"

namespace bombowa::engine {

/// What became of one `[skill_check:]` tag.
struct SettledCheck {
  std::vector<CheckRecord> records;  ///< One, or one for each member of a group.
  std::string summary;               ///< A group's verdict, in one line. Otherwise empty.
};

/// Pays what the check spends, and rolls it. `tag` is the whole tag, brackets included. `actor` rolls when it names
/// nobody.
[[nodiscard]] SettledCheck settleCheck(TableState& state, DiceSource& dice, std::string_view tag,
                                       std::size_t actor = 0);
[[nodiscard]] SettledCheck settleCheck(TableState& state, Random& random, std::string_view tag, std::size_t actor = 0);

}  // namespace bombowa::engine
