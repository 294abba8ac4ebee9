#pragma once

#include <span>
#include <vector>

#include "model/effects.h"
#include "model/sheet.h"
#include "sheet/live_values.h"

namespace bombowa::engine {

/// What a held stack does in its present state, worn or carried. Null if it does nothing to a character.
[[nodiscard]] const ruleset::fight::ItemEffect* effectOf(const HeldItem& held);

/// One item's change to an ability's score.
struct ScoreChange {
  const HeldItem* held = nullptr;
  const ruleset::fight::ItemEffect::AbilityChange* change = nullptr;
};

/// The changes that the held items make to any ability.
[[nodiscard]] std::vector<ScoreChange> scoreChanges(std::span<const HeldItem> held);
/// An ability's score after those of the changes that are about it.
[[nodiscard]] double changedScore(const ruleset::Sheet& rules, Index ability, double stored,
                                  std::span<const ScoreChange> changes);

}  // namespace bombowa::engine
