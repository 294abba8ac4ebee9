#include "check/messages.h"
#include "format/text_rules.h"
#include "read/catalogs/messages.h"
#include "read/catalogs/ownership.h"
#include "read/catalogs/parts.h"
#include "read/messages.h"

namespace bombowa::ruleset {
namespace {

using Holds = Catalog::Holds;

void checkSource(Context& context, const Catalog& catalog, const Node& node) {
  const Node asset = node["asset"];
  const Node from = node["from"];
  if (from.written() && asset.written()) {
    context.report(problem::kConflictingKey("asset", "from"),
                   {.value = asset.spot().value, .onKey = true, .owner = node.json()});
  } else if (asset.written() ? node["entries"].written()
                             : from.absent() && asset.absent() && node["entries"].absent()) {
    context.report(problem::kCatalogSource, node);
  } else if (asset && node["id"].intact()) {
    const std::string path = text::concat({"catalogs/", catalog.id, ".json"});
    Diagnostic* const diagnostic =
        asset.is(path) ? nullptr : context.report(problem::kWrongAssetPath(asset.json(), quoted(path)), asset);
    if (diagnostic != nullptr) diagnostic->nearest = path;
    if (asset.is(path)) {
      Name name(asset);
      name.text = asset.string().substr(path.find('/') + 1, catalog.id.size());
      context.noteUse(name, catalog.where);
    }
  }
  for (const Node field : from["sheet"]["fields"]) {
    constexpr std::size_t kLongestId = 40;
    const bool isId = field.string().size() <= kLongestId && format::isSpeltAs(format::TextRule::Id, field.string());
    if (!isId && !field.json().isNull()) context.report(problem::kWrongForm(field.json(), "id | null"), field);
  }
}

template <class Test>
bool everyEntry(const Node& entries, const Test& test) {
  for (const Node entry : entries) {
    if (!test(entry)) return false;
  }
  return entries.size() > 0;
}

/// Returns whether no entry matches the header's `holds`. That is one mistake, not one for each entry.
bool holdsOtherThings(const Catalog& catalog, const Node& entries) {
  return everyEntry(entries, [&](const Node& entry) {
    const bool isItem = entry["item"].written();
    const bool isCreature = entry["creature"].written();
    if (catalog.holds == Holds::Rows) return (isItem || isCreature) && entry["rows"].absent();
    return catalog.holds == Holds::Items ? entry["item"].absent() : entry["creature"].absent();
  });
}

/// Checks the header's `holds`. Returns true if the header, not the entries, is reported for a mismatch.
bool checkHolds(Context& context, const Catalog& catalog, const Node& node, bool holdsOthers) {
  const Node holds = node["holds"];
  const Node feeds = node["feeds"];
  if (isInDoubt(holds)) return true;
  if (catalog.holds == Holds::Rows) {
    const auto onlyGrants = [](const Node& entry) { return !entry["grants"].absent() && !entry["rows"].written(); };
    if (feeds.absent() && node["entries"] && !holdsOthers && !everyEntry(node["entries"], onlyGrants)) {
      context.report(problem::kMustHaveKey("feeds", R"(holds: "rows")"), feeds);
    }
    return false;
  }
  const std::string written = "holds: " + quoted(holds.string());
  context.refuseKey(problem::kConflictingKey, feeds, written);
  if (feeds && holdsOthers) return true;
  const std::string_view block = catalog.holds == Holds::Items ? "items" : "combat";
  if (context.root()[block].absent())
    context.report(problem::kNeedsKey("holds: " + std::string(holds.string()), block), holds);
  return false;
}

void readFilters(const Scope& scope, Catalog& catalog, const Node& node) {
  Context& context = scope.context;
  context.declare(catalog.filters, node["filters"]);
  // A borrowed catalog without filters uses those of its source, which are unknown here.
  if (node["filters"].absent() && !node["from"].absent()) context.leaveOpen(&catalog.filters);
  forEachDeclared(catalog.filters, node["filters"], [&](CatalogFilter& filter, const Node& element) {
    filter.type = element["type"].as<CatalogFilter::Type>();
    if (!element["type"]) context.distrust(filter);
    filter.startFrom = scope.field(element["startFrom"]["field"]);
  });
}

void readHeader(const Scope& scope, Catalog& catalog, const Node& node) {
  Context& context = scope.context;
  checkSource(context, catalog, node);
  if (catalog.holds == Holds::Rows) catalog.feeds = context.resolveEach(node["feeds"], scope.sheet.lists, "lists");
  readFilters(scope, catalog, node);
  context.declare(catalog.entries, node["entries"]);
  if (!catalog.complete) context.leaveOpen(&catalog.entries);
}

void readEntries(Scope& scope, const Trace& listTrace, Catalog& catalog, const Node& node) {
  const Node entries = node["entries"];
  const bool holdsOthers = holdsOtherThings(catalog, entries);
  CatalogScope within{.scope = scope,
                      .listTrace = listTrace,
                      .catalog = catalog,
                      .node = node,
                      .holdsIsWrong = checkHolds(scope.context, catalog, node, holdsOthers)};
  forEachDeclared(catalog.entries, entries, [&](CatalogEntry& entry, const Node& element) {
    readEntry(within, entry, element);
    within.holdsIsWrong = within.holdsIsWrong || holdsOthers;
  });
  checkEntryLinks(scope.context, catalog, entries);
}

}  // namespace

void readCatalogs(Scope& scope, Sheet& sheet, const Node& root, SheetOwner owner) {
  const Node list = root["catalogs"];
  // Each catalog is compared with each builder step, so cap them. A file with more already has an error.
  constexpr std::uint32_t kMostRead = 24;
  if (list.size() > kMostRead) {
    scope.context.leaveOpen(&sheet.catalogs);
    return;
  }
  scope.context.declare(sheet.catalogs, list);
  if (sheet.catalogs.empty()) return;
  const CatalogOwnership ownership(root);
  forEachDeclared(sheet.catalogs, list, [&](Catalog& catalog, const Node& node) {
    catalog.holds = node["holds"].as<Holds>();
    catalog.serves = ownership.serves(node.json(), owner);
    catalog.complete = node["asset"].absent() && node["from"].absent() && node["entries"];
    if (catalog.serves) readHeader(scope, catalog, node);
  });
  // A row may stand for an entry of a later catalog, so all are declared before any is read.
  const Trace listTrace(sheet, Trace::Goal::ListSum);
  forEachDeclared(sheet.catalogs, list, [&](Catalog& catalog, const Node& node) {
    if (catalog.serves) readEntries(scope, listTrace, catalog, node);
  });
}

}  // namespace bombowa::ruleset
