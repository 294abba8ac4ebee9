#include "model/row_name.h"
#include "read/catalogs/cells.h"
#include "read/catalogs/messages.h"
#include "read/catalogs/parts.h"
#include "read/messages.h"

namespace bombowa::ruleset {
namespace {

constexpr int kNamedScaledRowsMinor = 92;

/// False only when the catalog surely does not feed the list: a wrong or forgotten `feeds` may have been meant to.
bool mayFeed(const Catalog& catalog, const Node& header, Index list) {
  if (std::ranges::contains(catalog.feeds, list)) return true;
  const Node feeds = header["feeds"];
  if (feeds.absent()) return header["entries"].at(0)["rows"].written();
  return !feeds.intact() || catalog.feeds.size() < feeds.size();
}

std::vector<ScaledCell::Text> readTexts(Context& context, const Column& column, const Node& list) {
  std::vector<ScaledCell::Text> texts;
  for (const Node pair : list) {
    const Node threshold = pair.at(0);
    const Node word = pair.at(1);
    if (column.type == FieldType::Enum) context.resolveValue({word, pair}, column, column.values);
    if (!threshold) continue;
    if (!texts.empty() && threshold.number() <= texts.back().threshold) {
      context.report(problem::kNotRising(threshold.json(), texts.back().threshold), threshold.spotIn(list));
    }
    texts.push_back({.threshold = threshold.number(), .text = std::string(word.string())});
  }
  return texts;
}

ValueRef readScaleSource(const CatalogScope& within, const Node& from) {
  Context& context = within.scope.context;
  ValueRef ref = readRef(within.scope, from, kCatalogSite);
  if (within.listTrace.stepsFrom(ref) < Trace::kNever) {
    if (Diagnostic* const diagnostic = context.report(problem::kScaledReadsList, from)) {
      within.listTrace.addChain(context, ref, *diagnostic);
    }
  }
  return ref;
}

std::optional<ScaledCell> readScaledCell(const CatalogScope& within, const List& list, const Node& node,
                                         const Node& values) {
  Context& context = within.scope.context;
  const Node texts = node["texts"];
  ScaledCell cell{.from = readScaleSource(within, node["from"]), .table = readStepTable(context, node["table"])};
  if (texts.written() && node["table"].written()) {
    context.report(problem::kConflictingKey("table", "texts"), node["table"].spotIn(node));
    return std::nullopt;
  }
  const Name name = Name::keyOf(node);
  const std::optional<Index> index = texts.written()
                                         ? resolveColumn(context, name, list, {FieldType::Text, FieldType::Enum})
                                     : texts.absent() ? resolveColumn(context, name, list, {FieldType::Number})
                                                      : resolveColumn(context, name, list);
  if (!index) return std::nullopt;
  cell.column = *index;
  cell.texts = readTexts(context, list.columns[*index], texts);
  requireCell(context, problem::kScaledWithoutStart, list, list.columns[*index], values);
  return cell;
}

void checkStandsFor(const Scope& scope, const Node& path, Index list) {
  if (!path) return;
  Context& context = scope.context;
  const auto [catalogName, entryName] = halvesOf(path);
  const std::optional<Index> index = context.resolve(catalogName, scope.sheet.catalogs, "catalogs");
  if (!index || !scope.sheet.catalogs[*index].serves) return;
  const Catalog& catalog = scope.sheet.catalogs[*index];
  if (!mayFeed(catalog, context.root()["catalogs"].at(*index), list)) {
    context.report(problem::kListNotFed(catalog.id, scope.sheet.lists[list].id), path);
    return;
  }
  context.resolve(entryName, catalog.entries, "entries");
}

std::optional<CatalogRow> readCatalogRow(const CatalogScope& within, const Node& node) {
  const Scope& scope = within.scope;
  const std::optional<Index> index = scope.list(node["list"]);
  if (!index) return std::nullopt;
  const List& list = scope.sheet.lists[*index];
  if (within.node["feeds"] && !mayFeed(within.catalog, within.node, *index)) {
    scope.context.report(problem::kListNotFed(within.catalog.id, list.id), node["list"]);
    return std::nullopt;
  }
  CatalogRow row{.list = *index,
                 .cells = readRow(scope.context, list, node["values"]),
                 .standsFor = std::string(node["standsFor"].string())};
  for (const Node scaled : node["scaled"]) {
    if (auto cell = readScaledCell(within, list, scaled, node["values"])) row.scaled.push_back(std::move(*cell));
  }
  checkStandsFor(scope, node["standsFor"], *index);
  return row;
}

/// A sheet's row finds the entry's row by its name, when the entry has several for that list.
void checkRowsDiffer(const Scope& scope, const std::vector<CatalogRow>& rows, const std::vector<Node>& nodes) {
  std::vector<Index> listsSeen;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const Node scaled = nodes[at]["scaled"];
    if (!scaled || std::ranges::contains(listsSeen, rows[at].list)) continue;
    listsSeen.push_back(rows[at].list);
    const List& list = scope.sheet.lists[rows[at].list];
    std::vector<std::string_view> names;
    bool differ = true;
    bool known = !scope.context.isDamaged(&list.columns) &&
                 std::ranges::all_of(list.columns, [&](const Column& column) { return scope.context.trusts(column); });
    for (std::size_t other = 0; other < rows.size(); ++other) {
      if (rows[other].list != rows[at].list) continue;
      const std::string_view name = rowNameOf(list, rows[other]);
      differ = differ && !name.empty() && !std::ranges::contains(names, name);
      known = known && nodes[other]["values"] && nodes[other]["values"].intact();
      names.push_back(name);
    }
    if (names.size() == 1 || !known) continue;
    if (differ) {
      scope.context.findings().needs(kNamedScaledRowsMinor, scaled.json(), ", rows > 1");
    } else {
      scope.context.report(problem::kScaledRowsAlike(list.id), scaled.keySpot());
    }
  }
}

}  // namespace

std::vector<CatalogRow> readEntryRows(const CatalogScope& within, const Node& rows) {
  // An entry with more rows than the format allows already has an error.
  constexpr std::size_t kMostCompared = 6;
  std::vector<CatalogRow> read;
  std::vector<Node> nodes;
  for (const Node node : rows) {
    std::optional<CatalogRow> row = readCatalogRow(within, node);
    if (!row) continue;
    read.push_back(std::move(*row));
    if (rows.size() > 1) nodes.push_back(node);
  }
  if (read.size() > 1 && read.size() <= kMostCompared) checkRowsDiffer(within.scope, read, nodes);
  return read;
}

}  // namespace bombowa::ruleset
