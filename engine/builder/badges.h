#pragma once

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// Gives each visible step its badge, and the remarks that explain it.
void countBadges(Outcome& outcome);

[[nodiscard]] bool isShown(const Outcome& outcome, const model::FieldsStep::Question& question);
/// The most that a number field can be set to without passing a total.
[[nodiscard]] double ceilingOf(const Outcome& outcome, const model::FieldsStep& step,
                               const model::FieldsStep::Question& question);

}  // namespace bombowa::engine::builder
