#include "builder/rows.h"

#include <algorithm>

#include "builder/messages.h"
#include "builder/offers.h"
#include "builder/pools.h"
#include "sheet/display.h"
#include "sheet/entry_rows.h"
#include "sheet/indexed_build.h"
#include "text/numbers.h"

namespace bombowa::engine::builder {

int RowsState::ownCount() const {
  return static_cast<int>(std::ranges::count_if(prices, [](const auto& price) { return price.has_value(); }));
}

RowsState rowsAt(const Outcome& outcome, const model::RowsStep& step) {
  const Sheet& sheet = *outcome.beforePurchases;
  RowsState state;
  if (step.countFrom) state.counted = text::floorWithin(outcome.sheet.readWithoutLive(*step.countFrom), 0, step.max);
  state.wanted = std::max(step.min, state.counted);
  for (const Row& row : storedAt(sheet.build().lists, outcome.rules().lists[step.list].id)) {
    state.prices.push_back(markOf(row).empty() ? std::optional{priceOf(outcome, step, row)} : std::nullopt);
  }
  return state;
}

double priceOf(const Outcome& outcome, const model::RowsStep& step, const Row& row) {
  const ruleset::Sheet& rules = outcome.rules();
  const auto cellIn = [&](Index column) { return lookUp(row, rules.lists[step.list].columns[column].id); };
  const model::RowPrice& price = step.price;
  const double cell = price.column ? numberIn(cellIn(*price.column)) : 0;
  for (const model::RowPrice::Other& other : price.overrides) {
    const Scalar* const name = cellIn(other.cell);
    const std::optional<Index> derived = name ? rules.derived.find(other.prefix + scalarText(*name)) : std::nullopt;
    if (derived &&
        outcome.beforePurchases->readWithoutLive({.kind = ruleset::RefKind::Derived, .index = *derived}) > 0) {
      return other.whole.value_or(tidied((cell * other.times) + price.add));
    }
  }
  return tidied((cell * price.times) + price.add);
}

Row newRow(const ruleset::Sheet& rules, const model::RowsStep& step) {
  const auto& columns = rules.lists[step.list].columns;
  Row row;
  for (const ruleset::Column& column : columns) {
    if (column.sum.empty()) row.emplace(column.id, column.blank);
  }
  for (const auto& [column, value] : step.defaults) row.insert_or_assign(columns[column].id, value);
  return row;
}

std::optional<Row> copyOf(const ruleset::Sheet& rules, const model::RowsStep& step,
                          const ruleset::CatalogEntry& entry) {
  const auto source = std::ranges::find(entry.rows, step.list, &ruleset::CatalogRow::list);
  if (source == entry.rows.end() || entry.isVariant || entry.hidden) return std::nullopt;
  Row row = copiedRow(rules, *source);
  row.merge(newRow(rules, step));
  return row;
}

Objection objectionToRow(const Outcome& outcome, Index at, const Row& row) {
  const model::Step& step = outcome.builder().steps[at];
  const auto& body = *step.as<model::RowsStep>();
  const ruleset::List& list = outcome.rules().lists[body.list];
  const RowsState& state = outcome.steps[at].rows;
  if (std::cmp_greater_equal(state.prices.size(), list.maxItems)) return remark::kListFull(list.label);
  if (state.ownCount() >= body.max) return remark::kFull(body.max);
  return step.pool ? objectionToPaying(outcome, *step.pool, {.price = priceOf(outcome, body, row)}) : std::nullopt;
}

}  // namespace bombowa::engine::builder
