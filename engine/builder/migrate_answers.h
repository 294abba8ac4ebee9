#pragma once

#include "builder/answers.h"

namespace bombowa::engine::builder {

/// Moves answers to the ids that the ruleset's migrations have renamed or routed theirs to. `build` is the build that
/// they belong to, already migrated. A second call changes nothing.
[[nodiscard]] Answers migratedAnswers(const ruleset::Sheet& rules, Answers answers, const Build& build);

}  // namespace bombowa::engine::builder
