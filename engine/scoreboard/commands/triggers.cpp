#include <array>
#include <utility>
#include <vector>

#include "scoreboard/commands/forms.h"
#include "scoreboard/commands/messages.h"
#include "scoreboard/run/call.h"

namespace bombowa::scoreboard {
namespace {

bool isTrigger(Call& call, const Objective& objective, std::size_t index) {
  if (objective.criterion == "trigger") return true;
  call.fail(problem::kNotTrigger, call.argument<ObjectiveName>(index).at, objective.name);
  return false;
}

Result enableTrigger(Call& call) {
  const Holders holders = call.holders(0);
  const Objective* objective = holders.empty() ? nullptr : call.objective(1);
  if (objective == nullptr || !isTrigger(call, *objective, 1) || !call.hasRoomForScores()) return std::nullopt;
  std::vector<Holder*> enabled;
  for (Holder* holder : holders) {
    if (!std::exchange(holder->scoreIn(*objective).enabled, true)) enabled.push_back(holder);
  }
  if (enabled.empty())
    return call.fail(problem::kAlreadyEnabled, call.typed(0).at, objective->name, call.typed(0).text);
  call.tellAbout(enabled, note::kEnabled, note::kEnabledForMany, objective->name);
  return countOf(enabled.size());
}

Result useTrigger(Call& call) {
  const Objective* objective = call.objective(0);
  if (objective == nullptr) return std::nullopt;
  const auto player = call.executor();
  if (!player || !player->isPlayer()) return call.fail(problem::kNotPlayer, call.step().at, objective->name);
  if (!isTrigger(call, *objective, 0)) return std::nullopt;

  Holder& holder = call.state().holder(player->name);
  if (!holder.valueIn(*objective) || !holder.scoreIn(*objective).enabled) {
    return call.fail(problem::kNotEnabled, call.argument<ObjectiveName>(0).at, objective->name, holder.name);
  }
  Score& score = holder.scoreIn(*objective);
  const bool sets = call.has(1) && call.choice(1) == 1;
  score.value = wrappedSum(sets ? 0 : score.value, call.has(1) ? call.integer(2) : 1);
  score.enabled = false;
  call.tell(note::kScoreChanged, holder.name, objective->name, score.value);
  return score.value;
}

constexpr std::array kTriggerForms{
    Form{"scoreboard players enable <holders> <objective>",
         {"Allows one use of a trigger.", "Pozwala raz użyć wyzwalacza."},
         enableTrigger},
    Form{
        "trigger <objective>",
        {"Adds 1 to your own score, once it is enabled.", "Dodaje 1 do twojego wyniku, o ile wyzwalacz jest włączony."},
        useTrigger},
    Form{"trigger <objective> add|set <value>",
         {"Changes your own score, once it is enabled.", "Zmienia twój wynik, o ile wyzwalacz jest włączony."},
         useTrigger},
};

}  // namespace

std::span<const Form> triggerForms() { return kTriggerForms; }

}  // namespace bombowa::scoreboard
