#include <optional>
#include <string>
#include <utility>

#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

std::optional<Target> readRolledTarget(Reading& reading, const Node& roll) {
  std::optional<Target> field = fieldTarget(reading, roll["field"]);
  const std::optional<Index> ability = reading.scope.ability(roll["ability"]);
  if (field) return field;
  if (!ability) return std::nullopt;
  if (reading.sheet.abilities[*ability].value.empty()) return abilityTarget(reading, *ability);
  reading.context.report(problem::kSetsComputedAbility(roll["ability"].json()), roll["ability"]);
  return std::nullopt;
}

}  // namespace

void readRollStep(Reading& reading, Index at, const Node& node) {
  Context& context = reading.context;
  auto& step = reading.builder.steps[at].body.emplace<RollStep>();
  step.retry = node["retry"].boolean();
  context.reportRepeats(problem::kRepeated, node["rolls"], "id");
  context.reportRepeats(problem::kRepeated, node["rolls"], "ability");
  for (const Node each : node["rolls"]) {
    const std::optional<Target> target = readRolledTarget(reading, each);
    CreationRoll roll{.dice = readCreationDice(context, each["dice"]),
                      .best = each["best"].integer(1),
                      .floor = reading.optionalRef(each["floor"])};
    if (each["gain"]) {
      roll.gain = readCreationDice(context, each["gain"]);
      context.refuseKey(problem::kConflictingKey, each["best"], "gain");
    }
    if (!target) continue;
    roll.id = each["id"].string();
    roll.label = each["label"].string();
    roll.target = *target;
    step.rolls.add(std::move(roll));
  }
}

}  // namespace bombowa::ruleset::builder
