#pragma once

#include <span>

#include "sheet/table_state.h"

namespace bombowa::engine {

/// Overwrites the fields that count the members or add up one of their fields.
[[nodiscard]] StoredSheet withMemberFields(const ruleset::Party& rules, StoredSheet sheet,
                                           std::span<const Character> members);

/// To be called when a build has changed, so that the party's sheet shows it at once.
void refreshMemberFields(TableState& state);

}  // namespace bombowa::engine
