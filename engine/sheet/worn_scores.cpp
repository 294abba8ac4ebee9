#include "sheet/worn_scores.h"

#include <algorithm>
#include <ranges>

namespace bombowa::engine {

const ruleset::fight::ItemEffect* effectOf(const HeldItem& held) {
  if (!held.entry->itemEffects) return nullptr;
  const auto& effect = held.worn ? held.entry->itemEffects->worn : held.entry->itemEffects->carried;
  return effect && !effect->forMount ? &*effect : nullptr;
}

std::vector<ScoreChange> scoreChanges(std::span<const HeldItem> held) {
  std::vector<ScoreChange> changes;
  for (const HeldItem& each : held) {
    const ruleset::fight::ItemEffect* const effect = effectOf(each);
    if (effect == nullptr) continue;
    for (const auto& change : effect->abilities) changes.push_back({.held = &each, .change = &change});
  }
  return changes;
}

double changedScore(const ruleset::Sheet& rules, Index ability, double stored, std::span<const ScoreChange> changes) {
  const ruleset::Ability& declared = rules.abilities[ability];
  auto own = changes | std::views::transform(&ScoreChange::change) |
             std::views::filter([&](const auto* change) { return change->ability == ability; });
  if (own.empty()) return stored;
  double score = stored;
  for (const auto* change : own) score += change->max ? 0 : change->add;
  for (const auto* change : own) score = std::max(score, change->set.value_or(score));
  score = std::clamp(score, declared.min, declared.max);
  // An add with a ceiling comes last, and never lowers the score.
  for (const auto* change : own) {
    if (change->max)
      score = std::max(score, std::min({score + change->add, static_cast<double>(*change->max), declared.max}));
  }
  return score;
}

}  // namespace bombowa::engine
