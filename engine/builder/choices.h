#pragma once

#include <string>
#include <vector>

#include "builder/sheet_writer.h"

// The choices that picks leave to the player, and the training that comes of them.
namespace bombowa::engine::builder {

/// Adds to the outcome's choices. Needs its picks.
void findAbilityChoices(Outcome& outcome);
/// Adds the training choices to the outcome's, and writes all training.
void train(Outcome& outcome, SheetWriter& writer);

/// The ids to store when the option is chosen.
[[nodiscard]] std::vector<std::string> idsAfterChoosing(const Outcome& outcome, const ChoiceState& choice,
                                                        const ChoiceState::Option& option);
[[nodiscard]] Objection objectionToChoose(const Outcome& outcome, const ChoiceState& choice,
                                          const ChoiceState::Option& option);

}  // namespace bombowa::engine::builder
