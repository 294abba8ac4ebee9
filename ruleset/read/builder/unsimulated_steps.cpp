#include "check/messages.h"
#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

void checkTrainedStep(Reading& reading, StepNotes& notes, const Node& node) {
  notes.choices.incomplete = isInDoubt(node["choose"]);
  for (const Node choice : node["choose"]) {
    if (!requireTrainable(reading, choice, notes.choices)) return;
    readTrainingChoice(reading, choice, 0, notes.choices, node, std::nullopt);
  }
  notes.changed = notes.choices.trainable;
}

void checkMarkStep(Reading& reading, StepNotes& notes, const Node& node) {
  Context& context = reading.context;
  const Node max = node["max"];
  const Node countFrom = node["countFrom"];
  reading.optionalRef(countFrom);
  if (max.absent() && countFrom.absent()) context.report(problem::kNoneOf("max, countFrom"), max);
  if (max && countFrom) context.report(problem::kSeveralOf("max, countFrom"), max);
  const std::optional<Index> index = reading.scope.list(node["list"]);
  if (!index) return;
  const List& list = reading.sheet.lists[*index];
  notes.changed.add(Footprint::Part::List, *index);
  if (list.maxItems > 0) context.requireAtMost(max, list.maxItems, "maxItems");
  resolveColumn(context, node["column"], list, {FieldType::Boolean});
  for (const Node member : node["where"]) {
    if (member.json().isObject()) {
      resolveColumn(context, Name::keyOf(member), list, {FieldType::Number});
    } else {
      resolveColumn(context, Name::keyOf(member), list);
    }
  }
}

void checkRollStep(Reading& reading, const Node& node) {
  Context& context = reading.context;
  context.reportRepeats(problem::kRepeated, node["rolls"], "id");
  context.reportRepeats(problem::kRepeated, node["rolls"], "ability");
  for (const Node roll : node["rolls"]) {
    reading.scope.field(roll["field"], {FieldType::Number});
    const std::optional<Index> ability = reading.scope.ability(roll["ability"]);
    if (ability && !reading.sheet.abilities[*ability].value.empty()) {
      context.report(problem::kSetsComputedAbility(roll["ability"].json()), roll["ability"]);
    }
    readCreationDice(context, roll["dice"]);
    readCreationDice(context, roll["gain"]);
    reading.optionalRef(roll["floor"]);
    if (roll["gain"]) context.refuseKey(problem::kConflictingKey, roll["best"], "gain");
  }
}

void checkInitializeStep(Reading& reading, const Node& node) {
  Context& context = reading.context;
  readStepBefore(reading, node);
  context.reportRepeats(problem::kRepeated, node["writes"], "field");
  for (const Node write : node["writes"]) {
    const Node value = write["value"];
    reading.pool(write["remaining"]);
    if (value.json().isObject()) reading.ref(value);
    if (value.json().isObject() || write["remaining"]) {
      reading.scope.field(write["field"], {FieldType::Number});
    } else if (const auto field = reading.scope.field(write["field"])) {
      requireComparable(context, reading.sheet.fields[*field], value, value.spot());
    }
  }
}

void checkGearStep(Context& context, const Node& kind) {
  const Node items = context.root()["items"];
  // The kits are not checked, so only the raw text can tell whether they are there.
  if (items.absent() || (items && !items.json()["startingGear"])) {
    context.report(problem::kStepLacksPart(kind.json(), "items.startingGear"), kind);
  }
}

}  // namespace

void checkUnsimulatedStep(Reading& reading, Index at, const Node& node) {
  reading.context.findings().leaveUnsimulated(node.json());
  switch (reading.builder.steps[at].kind) {
    case StepKind::Trained: checkTrainedStep(reading, reading.steps[at], node); break;
    case StepKind::Mark: checkMarkStep(reading, reading.steps[at], node); break;
    case StepKind::Roll: checkRollStep(reading, node); break;
    case StepKind::Initialize: checkInitializeStep(reading, node); break;
    case StepKind::StartingGear: checkGearStep(reading.context, node["kind"]); break;
    default: break;
  }
}

}  // namespace bombowa::ruleset::builder
