#include <optional>
#include <utility>

#include "read/builder/reading.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {

void readInitializeStep(Reading& reading, Index at, const Node& node) {
  Context& context = reading.context;
  auto& step = reading.builder.steps[at].body.emplace<InitializeStep>();
  step.readsBefore = readStepBefore(reading, node);
  context.reportRepeats(problem::kRepeated, node["writes"], "field");
  for (const Node each : node["writes"]) {
    const Node value = each["value"];
    InitializeStep::Write write{.value = scalarOf(value), .remaining = reading.pool(each["remaining"])};
    if (value.json().isObject()) write.read = reading.ref(value);
    const bool needsNumber = write.read || each["remaining"];
    const std::optional<Index> field =
        needsNumber ? reading.scope.field(each["field"], {FieldType::Number}) : reading.scope.field(each["field"]);
    if (!field) continue;
    if (!needsNumber) requireComparable(context, reading.sheet.fields[*field], value, value.spot());
    write.field = *field;
    step.writes.push_back(std::move(write));
  }
}

}  // namespace bombowa::ruleset::builder
