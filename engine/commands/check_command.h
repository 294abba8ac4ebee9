#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "commands/check_record.h"
#include "dice/dice.h"
#include "sheet/table_state.h"

namespace bombowa::engine {

/// The result of running one `[skill_check:]` tag.
struct SettledCheck {
  std::vector<CheckRecord> records;  ///< One, or one for each member of a group.
  std::string summary;               ///< A group's verdict, in one line. Otherwise empty.
};

/// Pays what the check spends, and rolls it. `tag` is the whole tag, brackets included. `actor` is the character who
/// rolls when the tag has no `who`.
[[nodiscard]] SettledCheck settleCheck(TableState& state, DiceSource& dice, std::string_view tag,
                                       std::size_t actor = 0);
/// Pays for and rolls a check that is already parsed. `tag` is its written form, which stays in the reply if the check
/// is not rolled.
[[nodiscard]] SettledCheck settleCheck(TableState& state, DiceSource& dice, CheckRequest request, std::string_view tag);

/// The rolled checks in a rewritten reply, for a push to read. Null if the ruleset has no pushing.
[[nodiscard]] std::shared_ptr<const RecordedChecks> checksToPushIn(const ruleset::Ruleset& rules,
                                                                   std::string_view reply);

/// Parses a check tag's body, which is the text between the colon and the closing bracket.
[[nodiscard]] CheckRequest requestOfTag(std::string_view body);

}  // namespace bombowa::engine
