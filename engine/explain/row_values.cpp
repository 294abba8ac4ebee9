// Cells, row checks, and totals over rows and items.
#include <algorithm>

#include "catalogs/scaling.h"
#include "explain/explain.h"
#include "explain/messages.h"
#include "sheet/display.h"
#include "sheet/held_items.h"
#include "sheet/indexed_build.h"
#include "sheet/rollable_rows.h"
#include "text/strings.h"

namespace bombowa::engine {

Explanation Explainer::ofCell(Index list, Index row, Index column) const {
  const ruleset::Column& declared = rules_.lists[list].columns[column];
  const Scalar* cell = sheet_.cell(list, row, column);
  Explanation explained{.label = declared.label,
                        .value = numberCell(declared, cell),
                        .working = cell ? working::kChosen : working::kDefault,
                        .pointer = pointerOf("lists", list) + "/columns/" + std::to_string(column)};
  if (declared.type != ruleset::FieldType::Number) {
    const Scalar* shown = cellOrDefault(declared, cell);
    explained.value = shown ? valueText(declared, *shown) : std::string();
  }
  if (const ruleset::ScaledCell* scaled = scalingOf(rules_, list, sheet_.storedRow(list, row), column)) {
    explained.working = working::kScaled;
    explained.parts.push_back(part(scaled->from));
  }
  if (declared.sum.empty()) return explained;
  explained.working =
      (declared.integer ? working::kWholeSum : working::kBoundedSum)(shownText(declared.min), shownText(declared.max));
  // The recursion ends here, because a summed column is never a sum itself.
  for (const Index added : declared.sum) explained.parts.push_back(ofCell(list, row, added));
  return explained;
}

Explanation Explainer::ofRowCheck(Index place) const {
  const RowCheck check = sheet_.rowCheck(place);
  const ruleset::RowCheck& declared = rules_.lists[check.list].checks[check.check];
  Explanation explained{.label = sheet_.rollableRows().all()[place].label,
                        .value = check.number,
                        .working = working::kSum,
                        .pointer = pointerOf("lists", check.list) + "/checks/" + std::to_string(check.check)};
  if (declared.ability) {
    explained.parts.push_back(part({.kind = ruleset::RefKind::AbilityMod, .index = *declared.ability}));
  }
  Explanation& rating = explained.parts.emplace_back(ofCell(check.list, check.row, declared.ratingColumn));
  if (rating.value != Scalar(check.rating)) rating.working = working::kNoRating;
  rating.value = check.rating;
  return explained;
}

/// Labels an explanation with the row's first text, or else with the row's number.
Explanation Explainer::rowNamed(Index list, Index row, Explanation explained) const {
  const auto& columns = rules_.lists[list].columns;
  for (Index column = 0; column < columns.size(); ++column) {
    explained.label = text::trim(textIn(sheet_.cell(list, row, column)));
    if (columns[column].type == ruleset::FieldType::Text && !explained.label.empty()) return explained;
  }
  explained.label = term::kRow(row + 1);
  return explained;
}

Explanation Explainer::listSum(const ruleset::ListSum& sum) const {
  const ruleset::List& list = rules_.lists[sum.list];
  Explanation explained{.label = list.label, .working = working::kHidden};
  if (sheet_.hides(list.hideWhen)) return explained;
  for (Index row = 0; row < sheet_.rowCount(sum.list); ++row) {
    const std::optional<double> term = sheet_.rowTerm(sum, row);
    if (!term) continue;
    explained.parts.push_back(rowNamed(
        sum.list, row,
        sum.column ? ofCell(sum.list, row, *sum.column) : Explanation{.value = *term, .working = working::kChosen}));
  }
  const std::size_t counted = explained.parts.size();
  const Index rows = sheet_.rowCount(sum.list);
  explained.working =
      sum.column ? working::kRowSum(list.columns[*sum.column].label, counted, rows) : working::kRowCount(counted, rows);
  return explained;
}

Explanation Explainer::itemStat(const ruleset::ItemStat& stat) const {
  using Pick = ruleset::ItemStat::Pick;
  Explanation explained{.label = term::kItems, .working = working::kNoItems};
  for (const auto& [held, value] : itemShares(sheet_.items(), stat)) {
    explained.parts.push_back(
        {.label = held->entry->label,
         .value = value,
         .working = (held->worn ? working::kWorn : working::kCarried)(std::to_string(held->quantity))});
  }
  if (explained.parts.empty()) return explained;
  explained.working = working::kSum;
  if (stat.pick == Pick::Max) explained.working = working::kMax;
  if (stat.pick == Pick::Min) explained.working = working::kMin;
  return explained;
}

}  // namespace bombowa::engine
