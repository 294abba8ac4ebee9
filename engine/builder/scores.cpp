#include "builder/scores.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "builder/messages.h"
#include "builder/starting_values.h"
#include "builder/values.h"

namespace bombowa::engine::builder {
namespace {

using model::Method;

int costOfScore(const model::AbilitiesStep& step, double score) {
  if (step.costs.empty()) return 0;
  const double place = heldTo(score - step.lowestBought, 0, static_cast<double>(step.costs.size() - 1));
  return step.costs[static_cast<std::size_t>(place)];
}

std::optional<double> baseScore(const Outcome& outcome, const model::AbilitiesStep& step, std::size_t place) {
  const Answers& answers = outcome.answers;
  const std::optional<Method> method = methodAt(step, answers);
  const Index ability = step.abilities[place];
  const std::string& id = outcome.rules().abilities[ability].id;
  if (method == Method::Rolls) {
    const Throw* const rolled = lookUp(answers.rolledBy, id);
    return rolled != nullptr ? std::optional{rolled->total} : std::nullopt;
  }
  if (method == Method::PointBuy || method == Method::Manual) {
    const double* const typed = lookUp(answers.base, id);
    const auto [min, max] = rangeOf(outcome, step, ability);
    if (typed != nullptr) return heldTo(std::floor(*typed), min, max);
    return method == Method::PointBuy ? std::optional{min} : std::nullopt;
  }
  return assignedTo(outcome, step, place).transform([&](int index) {
    return valuesToAssign(step, answers)[static_cast<std::size_t>(index)];
  });
}

bool comesLast(const model::AbilityChoice& choice) { return choice.upTo || choice.partialFrom; }

void addPlainIncreases(Outcome& outcome) {
  for (const Taken& taken : outcome.taken) {
    if (!taken.entry->grants) continue;
    for (const auto& [ability, amount] : taken.entry->grants->increases) outcome.scores[ability].increase += amount;
  }
  for (const ChoiceState& choice : outcome.choices) {
    if (comesLast(*choice.increase)) continue;
    for (const Index ability : choice.answers) outcome.scores[ability].increase += choice.increase->amount;
  }
}

void addRolledGains(Outcome& outcome) {
  outcome.forEachVisible<model::RollStep>([&](Index at, const model::RollStep& step) {
    for (const model::CreationRoll& roll : step.rolls) {
      const MadeRoll* const made = madeRollOf(outcome, at, roll);
      if (made == nullptr || !isIncrease(roll)) continue;
      outcome.scores[*outcome.rules().abilities.find(roll.target.id)].increase += made->added;
    }
  });
}

/// Adds the ability increases that have a limit. `starts` are the scores before any increase.
void addLimitedIncreases(Outcome& outcome, const std::vector<double>& starts) {
  std::vector<bool> hasHalf(starts.size());
  for (const ChoiceState& state : outcome.choices) {
    const model::AbilityChoice& choice = *state.increase;
    if (!comesLast(choice)) continue;
    for (const Index ability : state.answers) {
      const double score = starts[ability] + outcome.scores[ability].increase;
      if (choice.partialFrom && score >= *choice.partialFrom) {
        hasHalf[ability] = !hasHalf[ability];
        if (hasHalf[ability]) continue;
      }
      const double room = choice.upTo ? *choice.upTo - score : choice.amount;
      outcome.scores[ability].increase += std::max(0.0, std::min<double>(choice.amount, room));
    }
  }
}

}  // namespace

void writeScores(Outcome& outcome, SheetWriter& writer) {
  const auto& abilities = outcome.rules().abilities;
  outcome.scores.assign(abilities.size(), {});
  outcome.forEachVisible<model::AbilitiesStep>([&](Index, const model::AbilitiesStep& step) {
    for (std::size_t place = 0; place < step.abilities.size(); ++place) {
      outcome.scores[step.abilities[place]].base = baseScore(outcome, step, place);
    }
  });
  std::vector<double> starts;
  starts.reserve(abilities.size());
  for (Index at = 0; at < abilities.size(); ++at) {
    starts.push_back(outcome.scores[at].base.value_or(writer.rating(targetOf(abilities[at]))));
  }
  addPlainIncreases(outcome);
  addRolledGains(outcome);
  addLimitedIncreases(outcome, starts);
  for (Index at = 0; at < abilities.size(); ++at) {
    Score& score = outcome.scores[at];
    score.total = heldTo(starts[at] + score.increase, abilities[at].min, abilities[at].max);
    if (abilities[at].value.empty() && (score.base || score.increase != 0)) writer.setScore(abilities[at], score);
  }
}

std::optional<Method> methodAt(const model::AbilitiesStep& step, const Answers& answers) {
  return answers.method && std::ranges::contains(step.methods, *answers.method) ? answers.method : std::nullopt;
}

std::span<const double> valuesToAssign(const model::AbilitiesStep& step, const Answers& answers) {
  const std::optional<Method> method = methodAt(step, answers);
  if (method == Method::StandardArray) return step.array;
  return method == Method::Roll ? answers.rolled : std::span<const double>();
}

std::optional<int> assignedTo(const Outcome& outcome, const model::AbilitiesStep& step, std::size_t place) {
  const auto storedFor = [&](std::size_t at) {
    const int* const index = lookUp(outcome.answers.assign, outcome.rules().abilities[step.abilities[at]].id);
    return index != nullptr ? std::optional{*index} : std::nullopt;
  };
  const std::optional<int> index = storedFor(place);
  if (!index || std::cmp_greater_equal(*index, valuesToAssign(step, outcome.answers).size())) return std::nullopt;
  for (std::size_t earlier = 0; earlier < place; ++earlier) {
    if (storedFor(earlier) == index) return std::nullopt;
  }
  return index;
}

int pointsLeft(const Outcome& outcome, const model::AbilitiesStep& step) {
  int left = step.budget;
  for (const Index ability : step.abilities) left -= costOfScore(step, outcome.scores[ability].base.value_or(0));
  return left;
}

ScoreRange rangeOf(const Outcome& outcome, const model::AbilitiesStep& step, Index ability) {
  if (outcome.answers.method == Method::PointBuy) {
    return {step.lowestBought, step.lowestBought + static_cast<double>(step.costs.size()) - 1};
  }
  const ruleset::Ability& rules = outcome.rules().abilities[ability];
  return {step.typedMin.value_or(rules.min), step.typedMax.value_or(rules.max)};
}

Objection objectionToScore(const Outcome& outcome, const model::AbilitiesStep& step, Index ability, double score) {
  const std::optional<Method> method = methodAt(step, outcome.answers);
  if (method != Method::PointBuy && method != Method::Manual)
    return method ? remark::kOtherMethod : remark::kNeedsMethod;
  if (score != std::floor(score)) return remark::kDoesNotFit(outcome.rules().abilities[ability].label);
  const auto [min, max] = rangeOf(outcome, step, ability);
  if (score < min) return remark::kAtBottom(min);
  if (score > max) return remark::kAtTop(max);
  if (method == Method::Manual) return std::nullopt;
  const int price = costOfScore(step, score) - costOfScore(step, outcome.scores[ability].base.value_or(min));
  const int left = pointsLeft(outcome, step);
  return price > 0 && price > left ? Objection(remark::kTooFewPoints(price, left)) : std::nullopt;
}

Throw thrown(const model::CreationDice& dice, Random& random) {
  Throw result;
  for (int die = 0; die < dice.count; ++die) result.faces.push_back(random.between(1, dice.sides));
  std::vector<double> kept = result.faces;
  std::ranges::sort(kept, std::greater());
  kept.resize(static_cast<std::size_t>(dice.keep));
  result.total = (std::accumulate(kept.begin(), kept.end(), 0.0) + dice.add) * dice.multiplier;
  return result;
}

}  // namespace bombowa::engine::builder
