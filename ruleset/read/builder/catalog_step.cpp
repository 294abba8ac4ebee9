#include <algorithm>

#include "read/builder/messages.h"
#include "read/builder/reading.h"
#include "read/catalogs/messages.h"
#include "read/messages.h"

namespace bombowa::ruleset::builder {
namespace {

void noteLargeCounts(Findings& findings, const Node& node) {
  for (const Node& count : {node["min"], node["max"]}) {
    if (count.number() > 40) {
      findings.needs(768, count.json(), " > 40");
    } else if (count.number() > 20) {
      findings.needs(110, count.json(), " > 20");
    }
  }
}

/// Reads a step's `within`, and returns the catalog of the step that it names.
const Catalog* readWithin(Reading& reading, Index at, CatalogStep& step, const Node& node) {
  const Catalog& catalog = reading.sheet.catalogs[step.catalog];
  const std::optional<Index> filter = readFilter(reading.context, node["filter"], catalog, FilterSort::Words);
  const std::optional<Index> parent = reading.step(node["step"]);
  if (!parent || !reading.steps[*parent].kindIsKnown) return nullptr;
  if (*parent >= at || reading.builder.steps[*parent].kind != StepKind::Catalog) {
    if (reading.context.trusts(reading.builder.steps[*parent])) {
      reading.context.report(problem::kNotEarlierStep(node["step"].json()), node["step"]);
    }
    return nullptr;
  }
  const std::optional<Index> parentCatalog = reading.steps[*parent].catalog;
  if (filter && parentCatalog) step.within = {.step = *parent, .filter = *filter};
  return parentCatalog ? &reading.sheet.catalogs[*parentCatalog] : nullptr;
}

void readUpTo(Reading& reading, StepNotes& notes, CatalogStep& step, const Node& node) {
  Context& context = reading.context;
  const Sheet& sheet = reading.sheet;
  const Catalog& catalog = sheet.catalogs[step.catalog];
  const std::optional<Index> filter = readFilter(context, node["filter"], catalog, FilterSort::Number);
  const std::optional<ValueRef> value = reading.orderedRef(node["value"], notes.countsIfAllocating);
  const std::optional<Index> perFilter = readFilter(context, node["per"]["filter"], catalog, FilterSort::Words);
  const Node prefix = node["per"]["prefix"];
  const auto hasPrefix = [&](const Declaration& declared) { return declared.id.starts_with(prefix.string()); };
  if (prefix && std::ranges::none_of(sheet.fields, hasPrefix) && std::ranges::none_of(sheet.derived, hasPrefix) &&
      !context.isDamaged(&sheet.fields) && !context.isDamaged(&sheet.derived)) {
    context.report(problem::kNoIdWithPrefix(prefix.json()), prefix);
  }
  if (!filter || !value) return;
  step.upTo = {.filter = *filter, .value = *value, .perFilter = perFilter, .prefix = std::string(prefix.string())};
}

bool requireStampable(Reading& reading, const Node& member, Index catalogAt) {
  const Catalog& catalog = reading.sheet.catalogs[catalogAt];
  if (reading.context.root()["catalogs"].at(catalogAt)["feeds"].absent()) {
    if (reading.isNews("feeds of " + catalog.id)) {
      reading.context.report(problem::kNothingToStamp(catalog.id), member.keySpot());
    }
    return false;
  }
  return std::ranges::all_of(catalog.feeds, [&](Index list) {
    return resolveColumn(reading.context, Name::keyOf(member), reading.sheet.lists[list]).has_value();
  });
}

void readStamps(Reading& reading, CatalogStep& step, const Node& node, const Catalog* parent) {
  for (const Node member : node["stamp"]) {
    if (!member || !requireStampable(reading, member, step.catalog)) continue;
    Stamp stamp{.column = std::string(member.key())};
    const Node source = member["fromWithin"];
    if (const std::optional<Scalar> value = scalarOf(member)) {
      stamp.value = *value;
    } else if (source && node["within"].absent()) {
      reading.context.report(problem::kNeedsKey("fromWithin", "within"), source.spotIn(member));
      continue;
    } else if (source.is("id") || source.is("label")) {
      stamp.source = source.is("id") ? Stamp::Source::ParentId : Stamp::Source::ParentLabel;
    } else {
      for (const std::string_view word : {"id", "label"}) reading.context.offer(source, word);
      const auto filter =
          parent != nullptr ? readFilter(reading.context, source, *parent, FilterSort::Any) : std::nullopt;
      if (!filter) continue;
      stamp.source = Stamp::Source::ParentFilter;
      stamp.filter = *filter;
    }
    step.stamps.push_back(std::move(stamp));
  }
}

void refuseBesideTakesAll(Context& context, const Node& node) {
  for (const std::string_view key : {"countFrom", "pool", "quotas", "distinctBy", "quotaBelow"}) {
    context.refuseKey(problem::kConflictingKey, node[key], "takesAll");
  }
  if (node["pool"].absent()) context.refuseKey(problem::kConflictingKey, node["cost"], "takesAll");
}

}  // namespace

std::optional<Index> readStepBefore(Reading& reading, const Node& step) {
  const Node name = step["reads"]["before"];
  const std::optional<Index> before = reading.step(name);
  if (before == 0) reading.context.report(problem::kNothingBefore(name.json()), name);
  return before;
}

void readCatalogStep(Reading& reading, Index at, const Node& node) {
  Context& context = reading.context;
  StepNotes& notes = reading.steps[at];
  CatalogStep step{.min = node["min"].integer(), .max = node["max"].integer(), .takesAll = node["takesAll"].boolean()};
  const std::optional<double> most = node["max"].absent() ? 1 : node["max"].maybeNumber();
  noteLargeCounts(context.findings(), node);
  const bool countsFit = !most || context.requireAtMost(node["min"], *most, "max");
  if (step.takesAll) refuseBesideTakesAll(context, node);
  step.countFrom = reading.orderedRef(node["countFrom"], notes.countsIfAllocating);
  if (step.countFrom && (node["quotas"] || node["distinctBy"] || node["quotaBelow"])) {
    notes.countUnderQuotas = notes.countsIfAllocating.back();
  }
  step.field = reading.scope.field(node["field"], {FieldType::Text, FieldType::Enum});
  if (step.field) notes.changed.add(Footprint::Part::Field, *step.field);
  step.readsBefore = readStepBefore(reading, node);
  reading.builder.steps[at].pool = readPayingPool(reading, node);
  if (!notes.catalog) return;

  step.catalog = *notes.catalog;
  const Catalog& catalog = reading.sheet.catalogs[step.catalog];
  step.filters = readWantedValues(context, node["filters"], catalog);
  readStamps(reading, step, node, readWithin(reading, at, step, node["within"]));
  readUpTo(reading, notes, step, node["upTo"]);
  readPickLimits(context, step, node, catalog, countsFit ? most : std::nullopt, "max");
  step.price = node["cost"].number();
  step.priceFilter = readFilter(context, node["cost"]["filter"], catalog, FilterSort::Number);
  reading.builder.steps[at].body = std::move(step);
}

}  // namespace bombowa::ruleset::builder
