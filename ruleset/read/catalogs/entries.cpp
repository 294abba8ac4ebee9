#include <array>

#include "read/catalogs/messages.h"
#include "read/catalogs/parts.h"
#include "read/messages.h"

namespace bombowa::ruleset {
namespace {

/// Checks that the entry has the kind of content that the catalog holds, and uses row-only keys only with rows.
void checkContent(const CatalogScope& within, const Node& node) {
  Context& context = within.scope.context;
  const Node rows = node["rows"];
  const Node item = node["item"];
  const Node creature = node["creature"];
  if (std::ranges::count_if(std::array{rows, item, creature}, &Node::written) > 1) {
    context.report(problem::kEntryContent, node);
    return;
  }
  const Catalog::Holds holds = within.catalog.holds;
  if (item.written() || creature.written()) {
    const Node& thing = item.written() ? item : creature;
    context.refuseKey(problem::kConflictingKey, node["grants"], thing.key());
    context.refuseKey(problem::kConflictingKey, node["mechanics"], thing.key());
    const bool belongs = holds == (item.written() ? Catalog::Holds::Items : Catalog::Holds::Creatures);
    if (!belongs && !within.holdsIsWrong) {
      context.refuseKey(problem::kNeedsKey, thing, text::concat({"holds: \"", thing.key(), "s\""}));
    }
  } else if (within.holdsIsWrong || !item.absent() || !creature.absent()) {
    return;
  } else if (holds != Catalog::Holds::Rows) {
    const Node& wanted = holds == Catalog::Holds::Items ? item : creature;
    context.report(problem::kMustHaveKey(wanted.key(), "holds: " + quoted(within.node["holds"].string())), wanted);
  } else if (rows.absent() && node["grants"].absent()) {
    context.report(problem::kEntryContent, node);
  }
}

std::vector<FilterValue> readFilterValues(Context& context, const Declared<CatalogFilter>& filters, const Node& node) {
  constexpr std::array kStoredAs{json::Type::Number, json::Type::String, json::Type::Array};
  // Every entry stores a value for every filter, so cap them. A catalog with more already has an error.
  constexpr Index kMostKept = 16;
  if (filters.size() > kMostKept) return {};
  std::vector<FilterValue> values(filters.size());
  for (const Node member : node) {
    const std::optional<Index> index = context.resolve(Name::keyOf(member), filters, "filters");
    if (!index || !context.trusts(filters[*index])) continue;
    const CatalogFilter& filter = filters[*index];
    if (member.json().type() != kStoredAs.at(static_cast<std::size_t>(filter.type))) {
      context.report(problem::kDoesNotSuitType(member.json(), filter.id, nameOf(filter.type)), member);
    } else if (filter.type == CatalogFilter::Type::Text) {
      values[*index].words.emplace_back(member.string());
    } else {
      values[*index] = {.number = member.maybeNumber(), .words = stringsOf(member)};
    }
  }
  return values;
}

/// Checks the scaling in the `mechanics` of a party's entry. A character's are read later, with `combat`.
void checkScaling(Scope& scope, const Node& mechanics) {
  for (const Node& scaling : {mechanics["scales"], mechanics["targetsScale"]}) {
    if (!scaling) continue;
    std::ignore = readRef(scope, scaling["from"], kCatalogSite);
    std::ignore = readStepTable(scope.context, scaling["table"]);
  }
}

}  // namespace

void readEntry(const CatalogScope& within, CatalogEntry& entry, const Node& node) {
  Scope& scope = within.scope;
  Context& context = scope.context;
  checkContent(within, node);
  entry.summary = node["summary"].string();
  entry.filters = readFilterValues(context, within.catalog.filters, node["filters"]);
  entry.rows = readEntryRows(within, node["rows"]);
  if (const Node item = node["item"]; item && scope.rules.items) {
    entry.item = std::make_shared<const Item>(readItem(context, *scope.rules.items, item));
  } else if (item.absent() && within.catalog.holds != Catalog::Holds::Items) {
    context.refuseKey(problem::kNeedsKey, node["aliases"], "item");
  }
  entry.aliases = stringsOf(node["aliases"]);
  entry.isVariant = node["variantOf"].written();
  entry.exclusive = node["exclusive"].string();
  entry.exclusiveDefault = node["exclusiveDefault"].boolean();
  entry.offeredWhen = readOptionalRef(scope, node["offeredWhen"], kCatalogSite);
  if (&scope.sheet != &scope.rules.sheet) checkScaling(scope, node["mechanics"]);
}

}  // namespace bombowa::ruleset
