#pragma once

#include <string>
#include <vector>

#include "builder/sheet_writer.h"

// The choices that picked entries give the player, and the training that results from them.
namespace bombowa::engine::builder {

/// Adds the ability choices to the outcome. The outcome's picks must be worked out first.
void findAbilityChoices(Outcome& outcome);
/// Adds the training choices to the outcome, and writes all training to the sheet.
void train(Outcome& outcome, SheetWriter& writer);

/// The ids to store when the option is chosen.
[[nodiscard]] std::vector<std::string> idsAfterChoosing(const Outcome& outcome, const ChoiceState& choice,
                                                        const ChoiceState::Option& option);
[[nodiscard]] Objection objectionToChoose(const Outcome& outcome, const ChoiceState& choice,
                                          const ChoiceState::Option& option);

}  // namespace bombowa::engine::builder
