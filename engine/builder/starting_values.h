// Roll steps and initialize steps. Each writes to the sheet once, when the player asks, and what it writes is then the
// player's own. Only an ability's gain stays with the builder, as an increase.
#pragma once

#include <optional>
#include <vector>

#include "builder/outcome.h"
#include "random/random.h"

namespace bombowa::engine::builder {

/// The result of that roll of the step, or null if it is not made yet.
[[nodiscard]] const MadeRoll* madeRollOf(const Outcome& outcome, Index step, const model::CreationRoll& roll);
[[nodiscard]] Objection objectionToRoll(const Outcome& outcome, Index step, const model::CreationRoll& roll);
/// Makes the roll. A retry starts from the value without the earlier gain.
[[nodiscard]] MadeRoll rolledFor(const Outcome& outcome, Index step, const model::CreationRoll& roll, Random& random);
/// Whether the roll's result is an increase, which is added each time the scores are worked out.
[[nodiscard]] inline bool isIncrease(const model::CreationRoll& roll) {
  return roll.gain && roll.target.kind == model::Target::Kind::Ability;
}

/// What each of the step's writes would write now. Its references read `sheet`.
[[nodiscard]] std::vector<std::optional<Scalar>> startingValuesOf(const Outcome& outcome,
                                                                  const model::InitializeStep& step,
                                                                  const Sheet& sheet);

}  // namespace bombowa::engine::builder
