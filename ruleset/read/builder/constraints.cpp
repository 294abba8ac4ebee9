#include "check/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"

namespace bombowa::ruleset::builder {
namespace {

bool readCountedRows(Reading& reading, Constraint& rule, const Node& node) {
  const std::optional<Index> index = reading.scope.list(node["list"]);
  if (!index) return false;
  const List& list = reading.sheet.lists[*index];
  const Node filter = node["filter"];
  const Name compared(filter["column"], filter);
  rule.list = *index;
  rule.equals = scalarOf(filter["equals"]);
  rule.below = filter["below"].maybeNumber();
  rule.above = filter["above"].maybeNumber();
  rule.column = rule.below || rule.above ? resolveColumn(reading.context, compared, list, {FieldType::Number})
                                         : resolveColumn(reading.context, compared, list);
  rule.sum = resolveColumn(reading.context, node["sum"], list, {FieldType::Number});
  return true;
}

/// Reads what a constraint is about. Returns false if it names something that the sheet lacks.
bool readSubject(Reading& reading, Constraint& rule, const Node& node) {
  if (node["value"]) {
    rule.value = reading.ref(node["value"]);
    return true;
  }
  if (node["rows"]) {
    rule.kind = Constraint::Kind::Rows;
    return readCountedRows(reading, rule, node["rows"]);
  }
  if (const Node distinct = node["distinct"]) {
    rule.kind = Constraint::Kind::Distinct;
    const std::optional<Index> list = reading.scope.list(distinct["list"]);
    if (!list) return false;
    rule.list = *list;
    rule.column = resolveColumn(reading.context, {distinct["column"], distinct}, reading.sheet.lists[*list]);
    return rule.column.has_value();
  }
  const std::optional<Index> field = reading.scope.field(node["approved"], {FieldType::Boolean});
  rule.kind = Constraint::Kind::Approved;
  rule.field = field.value_or(0);
  return field.has_value();
}

void checkBounds(Context& context, const Node& node) {
  const Node bound = node["min"].absent() ? node["max"] : node["min"];
  if ((node["value"] || node["rows"]) && bound.absent()) context.report(problem::kNeedsSomeOf("min, max"), node);
  for (const std::string_view key : {"distinct", "approved"}) {
    if (node[key] && bound) context.report(problem::kConflictingKey(bound.key(), key), bound.spotIn(node));
  }
}

}  // namespace

void readConstraints(Reading& reading) {
  const Node all = reading.node["constraints"];
  reading.context.declare(reading.builder.constraints, all);
  forEachDeclared(reading.builder.constraints, all, [&](Constraint& rule, const Node& node) {
    const std::optional<Index> step = reading.step(node["step"]);
    rule.when = reading.optionalRef(node["when"]);
    rule.min = reading.optionalRef(node["min"]);
    rule.max = reading.optionalRef(node["max"]);
    checkBounds(reading.context, node);
    if (readSubject(reading, rule, node)) rule.step = step;
  });
}

}  // namespace bombowa::ruleset::builder
