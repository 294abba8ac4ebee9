#pragma once

#include <optional>
#include <span>

#include "builder/sheet_writer.h"
#include "random/random.h"

// The abilities step's methods, and the increases that picks add.
namespace bombowa::engine::builder {

/// Writes the ability scores to the sheet. The outcome's ability choices must be worked out first.
void writeScores(Outcome& outcome, SheetWriter& writer);

/// Returns the stored method of setting scores, if the step still offers it.
[[nodiscard]] std::optional<model::Method> methodAt(const model::AbilitiesStep& step, const Answers& answers);
/// Returns the values that the player assigns to abilities: the array, the rolled totals, or none.
[[nodiscard]] std::span<const double> valuesToAssign(const model::AbilitiesStep& step, const Answers& answers);
/// Returns which of valuesToAssign() is assigned to the step's ability at that index, if any.
[[nodiscard]] std::optional<int> assignedTo(const Outcome& outcome, const model::AbilitiesStep& step,
                                            std::size_t place);
[[nodiscard]] int pointsLeft(const Outcome& outcome, const model::AbilitiesStep& step);

struct ScoreRange {
  double min = 0, max = 0;
};
/// The base scores that can be bought or typed.
[[nodiscard]] ScoreRange rangeOf(const Outcome& outcome, const model::AbilitiesStep& step, Index ability);
[[nodiscard]] Objection objectionToScore(const Outcome& outcome, const model::AbilitiesStep& step, Index ability,
                                         double score);

[[nodiscard]] Throw thrown(const model::CreationDice& dice, Random& random);

}  // namespace bombowa::engine::builder
