// Cells, row checks, and totals over rows and items.
#include <algorithm>

#include "catalogs/held_items.h"
#include "catalogs/scaling.h"
#include "explain/explain.h"
#include "sheet/display.h"
#include "sheet/indexed_build.h"
#include "sheet/rollable_rows.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bombowa::engine {

Explanation Explainer::ofCell(Index list, Index row, Index column) const {
  const ruleset::Column& declared = rules_.lists[list].columns[column];
  const Scalar* cell = sheet_.cell(list, row, column);
  Explanation explained{.name = declared.label,
                        .value = numberCell(declared, cell),
                        .working = cell ? Working::Chosen : Working::Default,
                        .pointer = pointerOf("lists", list) + "/columns/" + std::to_string(column)};
  if (declared.type != ruleset::FieldType::Number) {
    const Scalar* shown = cellOrDefault(declared, cell);
    explained.value = shown ? valueText(declared, *shown) : std::string();
  }
  if (const ruleset::ScaledCell* scaled = scalingOf(rules_, list, sheet_.storedRow(list, row), column)) {
    explained.working = Working::Scaled;
    explained.parts.push_back(part(scaled->from));
  }
  if (declared.sum.empty()) return explained;
  explained.working = declared.integer ? Working::WholeSum : Working::BoundedSum;
  explained.arguments = {text::numberText(declared.min), text::numberText(declared.max)};
  // No cell of a sum is a sum itself.
  for (const Index added : declared.sum) explained.parts.push_back(ofCell(list, row, added));
  return explained;
}

Explanation Explainer::ofRowCheck(Index place) const {
  const RowCheck check = sheet_.rowCheck(place);
  const ruleset::RowCheck& declared = rules_.lists[check.list].checks[check.check];
  Explanation explained{.name = sheet_.rollableRows().all()[place].label,
                        .value = check.number,
                        .working = Working::Sum,
                        .pointer = pointerOf("lists", check.list) + "/checks/" + std::to_string(check.check)};
  if (declared.ability) {
    explained.parts.push_back(part({.kind = ruleset::RefKind::AbilityMod, .index = *declared.ability}));
  }
  Explanation& rating = explained.parts.emplace_back(ofCell(check.list, check.row, declared.ratingColumn));
  if (rating.value != Scalar(check.rating)) rating.working = Working::NoRating;
  rating.value = check.rating;
  return explained;
}

/// By its first text, else by its number.
Explanation Explainer::rowNamed(Index list, Index row, Explanation explained) const {
  const auto& columns = rules_.lists[list].columns;
  for (Index column = 0; column < columns.size(); ++column) {
    explained.name = text::trim(textIn(sheet_.cell(list, row, column)));
    if (columns[column].type == ruleset::FieldType::Text && !explained.name.empty()) return explained;
  }
  explained.term = Term::Row;
  explained.name = std::to_string(row + 1);
  return explained;
}

Explanation Explainer::listSum(const ruleset::ListSum& sum) const {
  const ruleset::List& list = rules_.lists[sum.list];
  Explanation explained{.name = list.label, .working = Working::Hidden};
  if (sheet_.hides(list.hideWhen)) return explained;
  for (Index row = 0; row < sheet_.rowCount(sum.list); ++row) {
    const std::optional<double> term = sheet_.rowTerm(sum, row);
    if (!term) continue;
    explained.parts.push_back(rowNamed(
        sum.list, row,
        sum.column ? ofCell(sum.list, row, *sum.column) : Explanation{.value = *term, .working = Working::Chosen}));
  }
  explained.working = sum.column ? Working::RowSum : Working::RowCount;
  if (sum.column) explained.arguments.push_back(list.columns[*sum.column].label);
  explained.arguments.push_back(std::to_string(explained.parts.size()));
  explained.arguments.push_back(std::to_string(sheet_.rowCount(sum.list)));
  return explained;
}

Explanation Explainer::itemStat(const ruleset::ItemStat& stat) const {
  using Pick = ruleset::ItemStat::Pick;
  Explanation explained{.term = Term::Items, .working = Working::NoItems};
  for (const auto& [held, value] : itemShares(sheet_.items(), stat)) {
    explained.parts.push_back({.name = held->entry->label,
                               .value = value,
                               .working = held->worn ? Working::Worn : Working::Carried,
                               .arguments = {std::to_string(held->quantity)}});
  }
  if (explained.parts.empty()) return explained;
  explained.working = Working::Sum;
  if (stat.pick == Pick::Max) explained.working = Working::Max;
  if (stat.pick == Pick::Min) explained.working = Working::Min;
  return explained;
}

}  // namespace bombowa::engine
