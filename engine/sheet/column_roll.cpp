#include "sheet/column_roll.h"

#include <algorithm>

#include "model/die_text.h"
#include "sheet/indexed_build.h"
#include "text/numbers.h"

namespace bombowa::engine {
namespace {

std::optional<int> asSides(double number) {
  const int sides = text::floorWithin(number, 0, ruleset::kMostSides + 1);
  return sides >= ruleset::kFewestSides && sides <= ruleset::kMostSides ? std::optional{sides} : std::nullopt;
}

std::optional<int> sidesOf(const Sheet& sheet, Index list, Index row, const ruleset::ColumnRoll& roll) {
  if (!roll.sidesColumn) return asSides(sheet.read(roll.sides));
  const ruleset::Column& source = sheet.rules().lists[list].columns[*roll.sidesColumn];
  const Scalar* stored = sheet.cell(list, row, *roll.sidesColumn);
  const Scalar* cell = stored ? stored : &source.blank;
  return source.type == ruleset::FieldType::Enum ? ruleset::sidesIn(textIn(cell)) : asSides(numberIn(cell));
}

}  // namespace

std::optional<CellRoll> rollCell(const Sheet& sheet, Index list, Index row, Index columnAt, Random& random) {
  const ruleset::Column& column = sheet.rules().lists[list].columns[columnAt];
  const std::optional<int> sides = column.roll ? sidesOf(sheet, list, row, *column.roll) : std::nullopt;
  if (!sides) return std::nullopt;
  CellRoll rolled{.sides = *sides};
  for (int die = 0; die < column.roll->count; ++die)
    rolled.value += rolled.faces.emplace_back(random.between(1, *sides));
  rolled.value = std::clamp(rolled.value, column.min, column.max);
  return rolled;
}

}  // namespace bombowa::engine
