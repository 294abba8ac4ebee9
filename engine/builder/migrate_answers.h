#pragma once

#include "builder/answers.h"

namespace bombowa::engine::builder {

/// The answers under the ids that the ruleset has since renamed or routed theirs to. `build` is the migrated one that
/// they stand beside. Doing it twice changes nothing more.
[[nodiscard]] Answers migratedAnswers(const ruleset::Sheet& rules, Answers answers, const Build& build);

}  // namespace bombowa::engine::builder
