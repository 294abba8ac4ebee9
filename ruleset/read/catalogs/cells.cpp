#include "read/catalogs/cells.h"

#include <cmath>
#include <ranges>

#include "read/typed_values.h"
#include "text/utf8.h"

namespace bombowa::ruleset {
namespace {

bool requireInRange(Context& context, const TypedValue& owner, const Node& node, const Spot& spot) {
  const double number = node.number();
  if (number < owner.min || number > owner.max) {
    context.report(Problem::OutsideOwnRange, spot, {node.json(), owner.id, owner.min, owner.max});
    return false;
  }
  if (!owner.integer || number == std::trunc(number)) return true;
  context.report(Problem::NotWhole, spot, {node.json()});
  return false;
}

bool requireShortEnough(Context& context, const TypedValue& owner, std::string_view written, const Spot& spot) {
  if (std::cmp_less_equal(written.size(), owner.maxLength)) return true;
  const std::size_t length = text::utf16Length(written);
  if (std::cmp_less_equal(length, owner.maxLength)) return true;
  context.report(Problem::LongerThanField, spot, {length, owner.id, owner.maxLength});
  return false;
}

}  // namespace

bool requireFits(Context& context, const TypedValue& owner, const Node& node, const Spot& spot) {
  if (!requireComparable(context, owner, node, spot, Problem::DoesNotSuitType)) return false;
  if (owner.type == FieldType::Number) return requireInRange(context, owner, node, spot);
  if (owner.type != FieldType::Enum) return requireShortEnough(context, owner, node.string(), spot);
  Name value(node);
  value.spot = spot;
  return context.resolveValue(value, owner, owner.values).has_value();
}

void requireCell(Context& context, Problem problem, const List& list, const Column& column, const Node& row) {
  if (list.columns.size() > kMostColumnsAskedFor) return;
  if (!row || column.id.empty() || !context.trusts(column) || !row[column.id].absent()) return;
  for (const Node member : row) {
    if (!list.columns.find(member.key())) return;
  }
  context.report(problem, {.value = row.json(), .missingKey = column.id, .owner = row.json()}, {column.id});
}

std::vector<Cell> readRow(Context& context, const List& list, const Node& row) {
  for (const Column& column : list.columns | std::views::take(kMostColumnsAskedFor)) {
    if (column.required) requireCell(context, Problem::MissingCell, list, column, row);
  }
  return readCells(context, list.columns, "columns", row);
}

}  // namespace bombowa::ruleset
