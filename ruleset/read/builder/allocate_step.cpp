#include <algorithm>
#include <cmath>

#include "check/messages.h"
#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/resolution/messages.h"

namespace bombowa::ruleset::builder {
namespace {

/// Returns the node with a bound's number, whether it is written plainly or as a `const`.
Node fixedNumberOf(const Node& bound) { return bound.json().isNumber() ? bound : bound["const"]; }

bool requireWholeUpTo(Context& context, const Node& written, double most) {
  const Node number = fixedNumberOf(written);
  const double value = number.number();
  if (value != std::trunc(value)) {
    context.report(problem::kNotWhole(value), number.spotIn(written));
    return false;
  }
  if (value >= 0 && value <= most) return true;
  context.report(problem::kOutOfRange(value, 0, most), number.spotIn(written));
  return false;
}

bool requireBoundFits(Context& context, const Node& bound, const std::vector<Target>& targets) {
  return requireWholeUpTo(context, bound, kMostDots) && std::ranges::all_of(targets, [&](const Target& target) {
           return requireStorable(context, fixedNumberOf(bound), target, bound);
         });
}

void readBounds(Reading& reading, StepNotes& notes, DotGroup& group, const Node& node) {
  Context& context = reading.context;
  group.base = reading.orderedRef(node["base"], notes.counts);
  group.min = reading.orderedRef(node["min"], notes.counts).value_or(ValueRef());
  group.max = reading.orderedRef(node["max"], notes.counts).value_or(ValueRef());
  group.budget = reading.orderedRef(node["budget"], notes.counts);
  requireBoundFits(context, node["base"], group.targets);
  const bool minFits = requireBoundFits(context, node["min"], group.targets);
  if (requireBoundFits(context, node["max"], group.targets) && minFits) {
    requireOrdered(context, fixedNumberOf(node["min"]), fixedNumberOf(node["max"]), node);
  }
  requireWholeUpTo(context, node["budget"], kLargestDotBudget);
}

/// Reports missing or unwanted priorities once, however many groups are affected.
void checkBudgetSource(Context& context, const Node& step) {
  const Node priorities = step["priorities"];
  const Node groups = step["groups"];
  for (const Node group : groups) {
    const Node budget = group["budget"];
    if (priorities && budget) {
      context.report(problem::kConflictingKey("budget", "priorities"), budget.spotIn(group));
      return;
    }
    if (priorities.absent() && budget.absent()) {
      context.report(problem::kGroupWithoutBudget, group);
      return;
    }
  }
  if (priorities.accepted() && groups.accepted() && priorities.size() != groups.size()) {
    context.report(problem::kWrongCount(priorities.size(), "groups", groups.size()), priorities);
  }
}

}  // namespace

void readAllocateStep(Reading& reading, Index at, const Node& node) {
  Context& context = reading.context;
  StepNotes& notes = reading.steps[at];
  auto& step = reading.builder.steps[at].body.emplace<AllocateStep>();
  step.priorities = node["priorities"].integers();
  step.annotated = node["annotations"].boolean();
  checkBudgetSource(context, node);

  std::set<std::string> used;
  context.declare(step.groups, node["groups"]);
  forEachDeclared(step.groups, node["groups"], [&](DotGroup& group, const Node& element) {
    for (const Node written : element["targets"]) {
      const std::optional<Target> target = readMovedTarget(reading, written, node);
      if (!target) continue;
      if (!used.insert(target->key).second) {
        context.report(problem::kRepeated(quoted(target->id)), written);
        continue;
      }
      group.targets.push_back(*target);
      notes.changed.add(reading.sheet, *target);
    }
    readBounds(reading, notes, group, element);
    for (const Node rows : element["rows"]) {
      const std::optional<Index> list = reading.scope.list(rows["list"]);
      if (!list) continue;
      const auto column = resolveColumn(context, rows["column"], reading.sheet.lists[*list], {FieldType::Number});
      if (column) group.rows.push_back({.list = *list, .column = *column});
    }
  });
}

}  // namespace bombowa::ruleset::builder
