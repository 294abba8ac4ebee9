#include "catalogs/scaling.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/row_name.h"
#include "sheet/advances.h"
#include "sheet/arithmetic.h"
#include "sheet/entry_rows.h"
#include "sheet/evaluate.h"

namespace bombowa::engine {
namespace {

struct ScaledRow {
  Row* row;
  const ruleset::CatalogRow* source;
};

std::vector<ScaledRow> scaledRowsOf(const ruleset::Sheet& rules, Build& build) {
  std::vector<ScaledRow> found;
  for (auto& [id, rows] : build.lists) {
    const std::optional<Index> list = rules.lists.find(id);
    if (!list) continue;
    for (Row& row : rows) {
      const ruleset::CatalogRow* const source = sourceOf(rules, *list, row);
      if (source != nullptr && !source->scaled.empty()) found.push_back({.row = &row, .source = source});
    }
  }
  return found;
}

}  // namespace

const ruleset::CatalogRow* sourceOf(const ruleset::Sheet& rules, Index list, const Row& row) {
  const ruleset::CatalogEntry* const entry = findEntry(rules, markOf(row));
  if (entry == nullptr) return nullptr;
  const ruleset::List& declared = rules.lists[list];
  const bool isOnlyOne = std::ranges::count(entry->rows, list, &ruleset::CatalogRow::list) == 1;
  const std::optional<Index> column = ruleset::nameColumnOf(declared);
  const std::string_view name = column ? text::trim(textIn(lookUp(row, declared.columns[*column].id))) : "";
  const auto found = std::ranges::find_if(entry->rows, [&](const ruleset::CatalogRow& source) {
    return source.list == list && (isOnlyOne || ruleset::rowNameOf(declared, source) == name);
  });
  return found == entry->rows.end() ? nullptr : &*found;
}

const ruleset::ScaledCell* scalingOf(const ruleset::Sheet& rules, Index list, const Row& row, Index column) {
  const ruleset::CatalogRow* const source = sourceOf(rules, list, row);
  if (source == nullptr) return nullptr;
  const auto found = std::ranges::find(source->scaled, column, &ruleset::ScaledCell::column);
  return found == source->scaled.end() ? nullptr : &*found;
}

std::optional<Scalar> scaledValue(const ruleset::ScaledCell& cell, const ruleset::Column& column, double input) {
  if (!cell.texts.empty()) {
    const ruleset::ScaledCell::Text* reached = &cell.texts.front();
    for (const auto& step : cell.texts) {
      if (input >= step.threshold) reached = &step;
    }
    return reached->text;
  }
  const double number = cell.table.empty() ? input : stepValue(cell.table, input);
  if (!std::isfinite(number)) return std::nullopt;
  const double held = std::clamp(number, column.min, column.max);
  return (column.integer ? std::max(std::floor(held), column.min) : held) + 0.0;
}

StoredSheet withScaledCells(const ruleset::Sheet& rules, StoredSheet sheet) {
  const std::vector<ScaledRow> rows = scaledRowsOf(rules, sheet.build);
  if (rows.empty()) return sheet;
  // Index a copy, because the index points into the build and the build's cells are about to change.
  const Build before = sheet.build;
  const IndexedBuild build(rules, before);
  const Sources sources{rules, build};
  const Numbers numbers = evaluate(sources);
  for (const auto& [row, source] : rows) {
    for (const ruleset::ScaledCell& cell : source->scaled) {
      const ruleset::Column& column = rules.lists[source->list].columns[cell.column];
      if (auto value = scaledValue(cell, column, readRef(sources, numbers, cell.from))) {
        row->insert_or_assign(column.id, std::move(*value));
      }
    }
  }
  return sheet;
}

StoredSheet sheetInForce(const ruleset::Sheet& rules, const StoredSheet* written, const Build* advances) {
  StoredSheet sheet = advancedSheet(rules, written, advances);
  if (advances == nullptr) return sheet;
  return withScaledCells(rules, std::move(sheet));
}

}  // namespace bombowa::engine
