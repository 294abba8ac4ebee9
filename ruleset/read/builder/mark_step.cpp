#include <optional>
#include <utility>

#include "check/messages.h"
#include "read/builder/reading.h"

namespace bombowa::ruleset::builder {

void readMarkStep(Reading& reading, Index at, const Node& node) {
  Context& context = reading.context;
  const Node max = node["max"];
  const Node countFrom = node["countFrom"];
  MarkStep step{.countFrom = reading.optionalRef(countFrom)};
  if (max.absent() && countFrom.absent()) context.report(problem::kNoneOf("max, countFrom"), max);
  if (max && countFrom) context.report(problem::kSeveralOf("max, countFrom"), max);
  const std::optional<Index> index = reading.scope.list(node["list"]);
  if (!index) return;
  const List& list = reading.sheet.lists[*index];
  reading.steps[at].changed.add(Footprint::Part::List, *index);
  if (list.maxItems > 0) context.requireAtMost(max, list.maxItems, "maxItems");
  const std::optional<Index> ticked = resolveColumn(context, node["column"], list, {FieldType::Boolean});
  for (const Node member : node["where"]) {
    const std::optional<Index> column = member.json().isObject()
                                            ? resolveColumn(context, Name::keyOf(member), list, {FieldType::Number})
                                            : resolveColumn(context, Name::keyOf(member), list);
    if (column)
      step.filters.push_back(
          {.column = *column, .equals = scalarOf(member), .atLeast = member.json()["atLeast"].number()});
  }
  if (!ticked) return;
  step.list = *index;
  step.column = *ticked;
  step.max = max.integer(list.maxItems);
  reading.builder.steps[at].body = std::move(step);
}

}  // namespace bombowa::ruleset::builder
