#include "read/catalogs/cells.h"

#include <cmath>
#include <ranges>

#include "check/messages.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"
#include "read/typed_values.h"
#include "text/utf8.h"

namespace bombowa::ruleset {
namespace {

bool requireInRange(Context& context, const TypedValue& owner, const Node& node, const Spot& spot) {
  const double number = node.number();
  if (number < owner.min || number > owner.max) {
    context.report(problem::kOutsideOwnRange(node.json(), owner.id, owner.min, owner.max), spot);
    return false;
  }
  if (!owner.integer || number == std::trunc(number)) return true;
  context.report(problem::kNotWhole(node.json()), spot);
  return false;
}

bool requireShortEnough(Context& context, const TypedValue& owner, std::string_view written, const Spot& spot) {
  if (std::cmp_less_equal(written.size(), owner.maxLength)) return true;
  const std::size_t length = text::utf16Length(written);
  if (std::cmp_less_equal(length, owner.maxLength)) return true;
  context.report(problem::kLongerThanField(length, owner.id, owner.maxLength), spot);
  return false;
}

}  // namespace

bool requireFits(Context& context, const TypedValue& owner, const Node& node, const Spot& spot) {
  if (!requireComparable(context, owner, node, spot, problem::kDoesNotSuitType)) return false;
  if (owner.type == FieldType::Number) return requireInRange(context, owner, node, spot);
  if (owner.type != FieldType::Enum) return requireShortEnough(context, owner, node.string(), spot);
  Name value(node);
  value.spot = spot;
  return context.resolveValue(value, owner, owner.values).has_value();
}

void requireCell(Context& context, const Message<1>& problem, const List& list, const Column& column, const Node& row) {
  if (list.columns.size() > kMostColumnsAskedFor) return;
  if (!row || column.id.empty() || !context.trusts(column) || !row[column.id].absent()) return;
  for (const Node member : row) {
    if (!list.columns.find(member.key())) return;
  }
  context.report(problem(column.id), {.value = row.json(), .missingKey = column.id, .owner = row.json()});
}

std::vector<Cell> readRow(Context& context, const List& list, const Node& row) {
  for (const Column& column : list.columns | std::views::take(kMostColumnsAskedFor)) {
    if (column.required) requireCell(context, problem::kMissingCell, list, column, row);
  }
  return readCells(context, list.columns, "columns", row);
}

}  // namespace bombowa::ruleset
