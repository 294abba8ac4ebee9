#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "model/ruleset.h"
#include "report/report.h"

namespace bombowa::test {

/// The text of a smallest valid ruleset (1d20, identity modifier, the one tier `none`, the ladder Fair 10, an empty
/// sheet) with `members` merged in, as in `"sheet": {"fields": [...]}, "clocks": {}`. Objects merge key by key, any
/// other value replaces the old one, and `null` removes a key that the smallest ruleset has.
[[nodiscard]] std::string rulesetTextWith(std::string_view members);

/// Merges `members` into any JSON object, in the same way as rulesetTextWith().
[[nodiscard]] std::string textWith(std::string_view base, std::string_view members);

/// One line for each diagnostic, for a failing test to show.
[[nodiscard]] std::string messagesOf(const ruleset::Report& report);

/// The smallest ruleset with `members` merged in, loaded. If it is invalid, the test fails and shows the messages.
[[nodiscard]] std::shared_ptr<const ruleset::Ruleset> rulesetWith(std::string_view members);

}  // namespace bombowa::test
