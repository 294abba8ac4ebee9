#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/parts.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

/// Reads a filter value, or returns nothing if no entry could have it for that filter.
std::optional<Scalar> readFilterValue(Context& context, const Node& value, const CatalogFilter& filter,
                                      const Node& owner) {
  if (!value) return std::nullopt;
  if (value.json().isNumber() == (filter.type == CatalogFilter::Type::Number)) return scalarOf(value);
  if (context.trusts(filter)) {
    context.report(problem::kComparedWithWrongType(value.json(), filter.id, nameOf(filter.type)), value.spotIn(owner));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Index> readCatalogOf(Reading& reading, const Name& name, Catalog::Holds holds) {
  const std::optional<Index> index = reading.context.resolve(name, reading.sheet.catalogs, "catalogs");
  if (!index || !reading.context.trusts(reading.sheet.catalogs[*index])) return std::nullopt;
  if (!reading.context.root()["catalogs"].at(*index)["holds"].intact()) return std::nullopt;
  if (reading.sheet.catalogs[*index].holds == holds) return index;
  reading.context.report(
      problem::kCatalogHoldsOther(quoted(name.text), holds == Catalog::Holds::Rows ? "rows" : "items"), name.spot);
  return std::nullopt;
}

std::optional<Index> readFilter(Context& context, const Name& name, const Catalog& catalog, FilterSort sort) {
  const std::optional<Index> index = context.resolve(name, catalog.filters, "filters");
  if (!index || sort == FilterSort::Any) return index;
  const CatalogFilter& filter = catalog.filters[*index];
  if ((filter.type == CatalogFilter::Type::Number) == (sort == FilterSort::Number)) return index;
  if (context.trusts(filter)) {
    context.report(problem::kFilterOfOtherType(quoted(name.text), nameOf(filter.type),
                                               sort == FilterSort::Number ? "number" : "text | tags"),
                   name.spot);
  }
  return std::nullopt;
}

std::vector<WantedValues> readWantedValues(Context& context, const Node& filters, const Catalog& catalog) {
  std::vector<WantedValues> all;
  for (const Node member : filters) {
    const std::optional<Index> filter = readFilter(context, Name::keyOf(member), catalog, FilterSort::Any);
    if (!filter) continue;
    WantedValues& wanted = all.emplace_back(WantedValues{.filter = *filter});
    const auto add = [&](const Node& value) {
      const std::optional<Scalar> read = readFilterValue(context, value, catalog.filters[*filter], member);
      if (read) wanted.anyOf.push_back(*read);
      return read.has_value();
    };
    if (!member.json().isArray()) add(member);
    for (const Node value : member) {
      if (!add(value)) break;
    }
  }
  return all;
}

void readPickLimits(Context& context, PickRules& step, const Node& node, const Catalog& catalog,
                    std::optional<double> most, std::string_view mostName) {
  for (const Node quota : node["quotas"]) {
    const Node max = quota["max"];
    if (requireOrdered(context, quota["min"], max, quota) && most && max.number() > *most) {
      context.report(problem::kAboveLimit(max.json(), mostName, *most), max.spotIn(quota));
    }
    const std::optional<Index> filter = readFilter(context, {quota["filter"], quota}, catalog, FilterSort::Any);
    if (!filter) continue;
    if (const auto value = readFilterValue(context, quota["value"], catalog.filters[*filter], quota)) {
      step.quotas.push_back({.filter = *filter, .value = *value, .min = quota["min"].integer(), .max = max.integer()});
    }
  }
  step.distinctBy = readFilter(context, node["distinctBy"], catalog, FilterSort::Any);
  step.pyramidBy = readFilter(context, {node["quotaBelow"]["filter"], node["quotaBelow"]}, catalog, FilterSort::Number);
}

}  // namespace bombowa::ruleset::builder
