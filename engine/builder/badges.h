#pragma once

#include "builder/outcome.h"

namespace bombowa::engine::builder {

/// Sets each visible step's badge (its count of unfinished items) and the remarks that explain the count.
void countBadges(Outcome& outcome);

[[nodiscard]] bool isShown(const Outcome& outcome, const model::FieldsStep::Question& question);
/// Returns the highest value that a number field can take without exceeding one of the step's totals.
[[nodiscard]] double ceilingOf(const Outcome& outcome, const model::FieldsStep& step,
                               const model::FieldsStep::Question& question);

}  // namespace bombowa::engine::builder
