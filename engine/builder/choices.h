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

/// Starts the state of a choice that an entry picked at that step gives. If `entry` is null, the step itself gives it.
[[nodiscard]] ChoiceState openChoice(const Outcome& outcome, Index step, const ruleset::CatalogEntry* entry,
                                     const model::OpenChoice& choice);
/// Objects to an option that an earlier choice, which this one excludes, has taken.
[[nodiscard]] Objection exclusionOf(Index option, const model::OpenChoice& choice,
                                    const std::vector<ChoiceState>& earlier);

/// The ids to store when the option is chosen.
[[nodiscard]] std::vector<std::string> idsAfterChoosing(const Outcome& outcome, const ChoiceState& choice,
                                                        const ChoiceState::Option& option);
[[nodiscard]] Objection objectionToChoose(const Outcome& outcome, const ChoiceState& choice,
                                          const ChoiceState::Option& option);

}  // namespace bombowa::engine::builder
