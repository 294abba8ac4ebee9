#pragma once

#include <span>

#include "sheet/table_state.h"

namespace bombowa::engine {

/// Overwrites the fields that count the members or add up one of their fields.
[[nodiscard]] StoredSheet withMemberFields(const ruleset::Party& rules, StoredSheet sheet,
                                           std::span<const Character> members);

/// Recomputes the party's `fromMembers` fields. Call this whenever a character's build changes.
void refreshMemberFields(TableState& state);

}  // namespace bombowa::engine
