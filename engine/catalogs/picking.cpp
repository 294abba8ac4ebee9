#include "catalogs/picking.h"

#include <algorithm>

#include "catalogs/messages.h"
#include "catalogs/scaling.h"
#include "sheet/entry_rows.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using ruleset::CatalogRow;

std::span<const Row> rowsIn(const Build& build, const ruleset::List& list) {
  const std::vector<Row>* const rows = lookUp(build.lists, list.id);
  return rows != nullptr ? *rows : std::span<const Row>();
}

}  // namespace

std::vector<const CatalogRow*> missingRows(const ruleset::Sheet& rules, const Build& build,
                                           const ruleset::CatalogEntry& entry, std::string_view mark) {
  std::vector<const CatalogRow*> missing;
  missing.reserve(entry.rows.size());
  for (const CatalogRow& row : entry.rows) missing.push_back(&row);
  std::vector<Index> lists, renamedIn;
  for (const CatalogRow& wanted : entry.rows) {
    if (std::ranges::contains(lists, wanted.list)) continue;
    lists.push_back(wanted.list);
    for (const Row& row : rowsIn(build, rules.lists[wanted.list])) {
      if (markOf(row) != mark) continue;
      if (std::erase(missing, sourceOf(rules, wanted.list, row)) == 0) renamedIn.push_back(wanted.list);
    }
  }
  // A row that the player renamed still counts as one of the entry's rows.
  for (const Index list : renamedIn) {
    const auto row = std::ranges::find(missing, list, &CatalogRow::list);
    if (row != missing.end()) missing.erase(row);
  }
  return missing;
}

Result<std::vector<const CatalogRow*>> rowsToPick(const ruleset::Sheet& rules, const Build& build,
                                                  std::string_view mark) {
  const ruleset::CatalogEntry* const entry = findEntry(rules, mark);
  if (entry == nullptr) return fail(fault::kUnknownEntry(text::excerpt(mark)));
  if (entry->hidden || entry->isVariant) return fail(fault::kEntryNotOffered(entry->label));
  if (entry->rows.empty()) return fail(fault::kEntryWithoutRows(entry->label));
  std::vector<const CatalogRow*> rows = missingRows(rules, build, *entry, mark);
  if (rows.empty()) return fail(fault::kEntryAlreadyPicked(entry->label));
  for (const CatalogRow* const row : rows) {
    const ruleset::List& list = rules.lists[row->list];
    if (std::ssize(rowsIn(build, list)) + std::ranges::count(rows, row->list, &CatalogRow::list) > list.maxItems) {
      return fail(fault::kListFull(list.label, std::to_string(list.maxItems)));
    }
  }
  return rows;
}

Result<StoredSheet> withEntry(const ruleset::Sheet& rules, StoredSheet sheet, std::string_view mark) {
  const auto rows = rowsToPick(rules, sheet.build, mark);
  if (!rows) return std::unexpected(rows.error());
  for (const CatalogRow* const row : *rows) {
    sheet.build.lists[rules.lists[row->list].id].push_back(pickedRow(rules, *row, mark));
  }
  return sheet;
}

StoredSheet withoutEntry(StoredSheet sheet, std::string_view mark) {
  for (auto& [id, rows] : sheet.build.lists) {
    std::erase_if(rows, [&](const Row& row) { return !mark.empty() && markOf(row) == mark; });
  }
  return sheet;
}

Row refreshedRow(const ruleset::Sheet& rules, const CatalogRow& source, Row row) {
  for (const auto& [column, value] : source.cells) {
    const std::string& id = rules.lists[source.list].columns[column].id;
    const bool isScaled = std::ranges::contains(source.scaled, column, &ruleset::ScaledCell::column);
    if (!row.contains(id) || (std::holds_alternative<std::string>(value) && !isScaled)) row.insert_or_assign(id, value);
  }
  return row;
}

StoredSheet withEntryRefreshed(const ruleset::Sheet& rules, StoredSheet sheet, std::string_view mark) {
  for (auto& [id, rows] : sheet.build.lists) {
    const std::optional<Index> list = rules.lists.find(id);
    for (Row& row : rows) {
      const CatalogRow* const source = list && markOf(row) == mark ? sourceOf(rules, *list, row) : nullptr;
      if (source != nullptr) row = refreshedRow(rules, *source, std::move(row));
    }
  }
  return sheet;
}

}  // namespace bombowa::engine
