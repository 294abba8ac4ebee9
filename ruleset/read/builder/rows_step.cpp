#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/cells.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

void checkDerivedForEachValue(Reading& reading, const Node& derived, const Column& cell) {
  const Node prefix = derived["prefix"];
  if (!prefix) return;
  if (prefix.string().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
    reading.context.report(problem::kBadPrefix(prefix.json()), prefix);
    return;
  }
  if (!reading.context.trusts(cell) || reading.context.isDamaged(&reading.sheet.derived)) return;
  for (const Choice& choice : cell.values) {
    const std::string id = text::concat({prefix.string(), choice.value});
    if (reading.sheet.derived.find(id)) continue;
    reading.context.report(problem::kNoDerivedForValue(quoted(choice.value), id), derived);
  }
}

RowPrice readRowPrice(Reading& reading, const RowsStep& step, const Node& node) {
  Context& context = reading.context;
  const List& list = reading.sheet.lists[step.list];
  const Node cost = node["cost"];
  const Node column = cost["column"];
  RowPrice price{.column = resolveColumn(context, column, list, {FieldType::Number}),
                 .times = cost["times"].number(),
                 .add = cost.number(cost["add"].number())};
  if (price.column && node["from"].absent() && !std::ranges::contains(step.columns, *price.column)) {
    reportNotOfStep(context, column, node, "columns");
  }
  const auto requireColumnFor = [&](const Node& times) {
    if (!column.absent() || !times || !reading.isNews("column of " + cost.json().pointer())) return;
    context.refuseKey(problem::kNeedsKey, times, "column");
  };
  requireColumnFor(cost["times"]);
  for (const Node other : cost["overrides"]) {
    const Node derived = other["derived"];
    requireColumnFor(other["times"]);
    const std::optional<Index> cell = resolveColumn(context, derived["cell"], list);
    if (!cell) continue;
    checkDerivedForEachValue(reading, derived, list.columns[*cell]);
    price.overrides.push_back({.prefix = std::string(derived["prefix"].string()),
                               .cell = *cell,
                               .whole = other["cost"].maybeNumber(),
                               .times = other["times"].number(1)});
  }
  return price;
}

void readEditedColumns(Context& context, RowsStep& step, const List& list, const Node& node) {
  context.reportRepeats(problem::kRepeated, node["columns"]);
  step.columns = node["columns"].absent() ? firstIndexes(list.columns.size())
                                          : context.resolveEach(node["columns"], list.columns, "columns");
  for (const Node name : node["required"]) {
    const std::optional<Index> column = resolveColumn(context, name, list);
    if (!column) continue;
    step.required.push_back(*column);
    if (!std::ranges::contains(step.columns, *column)) reportNotOfStep(context, name, node, "columns");
  }
}

std::optional<Index> readCopiedCatalog(Reading& reading, const Node& name, Index list) {
  const std::optional<Index> index = readCatalogOf(reading, name);
  if (!index || std::ranges::contains(reading.sheet.catalogs[*index].feeds, list)) return index;
  if (reading.context.root()["catalogs"].at(*index)["feeds"].intact()) {
    reading.context.report(problem::kListNotFed(name.string(), reading.sheet.lists[list].id), name);
  }
  return std::nullopt;
}

}  // namespace

void readRowsStep(Reading& reading, Index at, const Node& node) {
  Context& context = reading.context;
  RowsStep step{.min = node["min"].integer(), .countFrom = reading.optionalRef(node["countFrom"])};
  reading.builder.steps[at].pool = readPayingPool(reading, node);
  const std::optional<Index> index = reading.scope.list(node["list"]);
  if (!index) return;
  const List& list = reading.sheet.lists[*index];
  reading.steps[at].changed.add(Footprint::Part::List, *index);
  step.list = *index;
  step.max = node["max"].integer(list.maxItems);
  if (list.maxItems > 0) context.requireAtMost(node["max"], list.maxItems, "maxItems");
  if (node["max"] || (node["max"].absent() && list.maxItems > 0)) {
    context.requireAtMost(node["min"], step.max, node["max"] ? "max" : "maxItems");
  }
  readEditedColumns(context, step, list, node);
  if (node["defaults"]) step.defaults = readRow(context, list, node["defaults"]);
  step.price = readRowPrice(reading, step, node);
  step.from = readCopiedCatalog(reading, node["from"], *index);
  reading.builder.steps[at].body = std::move(step);
}

}  // namespace bombowa::ruleset::builder
