#include "builder/constraints.h"

#include <set>

#include "builder/values.h"
#include "sheet/indexed_build.h"
#include "text/strings.h"

namespace bombowa::engine::builder {
namespace {

bool passesFilter(const model::Constraint& rule, const Scalar* cell) {
  if (cell == nullptr || (rule.equals && *rule.equals != *cell)) return false;
  const auto* const number = std::get_if<double>(cell);
  if (number == nullptr) return !rule.below && !rule.above;
  return (!rule.below || *number < *rule.below) && (!rule.above || *number > *rule.above);
}

double tallyOfRows(const Sheet& sheet, const model::Constraint& rule) {
  double tally = 0;
  for (Index row = 0; row < sheet.rowCount(rule.list); ++row) {
    if (rule.column && !passesFilter(rule, sheet.cell(rule.list, row, *rule.column))) continue;
    tally += rule.sum ? numberIn(sheet.cell(rule.list, row, *rule.sum)) : 1;
  }
  return tally;
}

bool hasDistinctCells(const Sheet& sheet, Index list, Index column) {
  std::set<Scalar> seen;
  for (Index row = 0; row < sheet.rowCount(list); ++row) {
    const Scalar* const cell = sheet.cell(list, row, column);
    if (isEmpty(cell)) continue;
    const bool isText = std::holds_alternative<std::string>(*cell);
    if (!seen.insert(isText ? Scalar(text::comparableName(textIn(cell))) : *cell).second) return false;
  }
  return true;
}

}  // namespace

bool keeps(const Sheet& sheet, const model::Constraint& rule) {
  using Kind = model::Constraint::Kind;
  constexpr double kTolerance = 1e-9;
  if (rule.kind == Kind::Distinct) return hasDistinctCells(sheet, rule.list, *rule.column);
  if (rule.kind == Kind::Approved) {
    return storedAt(sheet.build().fields, sheet.rules().fields[rule.field].id) == Scalar(true);
  }
  const double value = rule.kind == Kind::Rows ? tallyOfRows(sheet, rule) : sheet.readWithoutLive(rule.value);
  return (!rule.min || value >= sheet.readWithoutLive(*rule.min) - kTolerance) &&
         (!rule.max || value <= sheet.readWithoutLive(*rule.max) + kTolerance);
}

}  // namespace bombowa::engine::builder
