#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/check_record.h"
#include "dice/dice.h"
#include "sheet/table_state.h"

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
/// Settles a request that needs no parsing. `tag` is how it would be written, and stands in the reply if it is not
/// rolled.
[[nodiscard]] SettledCheck settleCheck(TableState& state, DiceSource& dice, CheckRequest request, std::string_view tag);

/// `body` is the text between the colon and the closing bracket.
[[nodiscard]] CheckRequest requestOfTag(std::string_view body);

}  // namespace bombowa::engine
