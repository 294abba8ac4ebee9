#include "sheet/entry_rows.h"

#include "sheet/indexed_build.h"
#include "text/strings.h"

namespace bombowa::engine {

std::string markOf(const ruleset::Catalog& catalog, const ruleset::CatalogEntry& entry) {
  return text::concat({catalog.id, "/", entry.id});
}

std::string_view markOf(const Row& row) { return textIn(lookUp(row, kCatalogCell)); }

const ruleset::CatalogEntry* findEntry(const ruleset::Sheet& rules, std::string_view mark) {
  const std::size_t slash = mark.find('/');
  const auto catalog = slash == std::string_view::npos ? std::nullopt : rules.catalogs.find(mark.substr(0, slash));
  if (!catalog) return nullptr;
  const auto& entries = rules.catalogs[*catalog].entries;
  const auto entry = entries.find(mark.substr(slash + 1));
  return entry ? &entries[*entry] : nullptr;
}

Row copiedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& row) {
  Row copy;
  for (const auto& [column, value] : row.cells) copy.emplace(rules.lists[row.list].columns[column].id, value);
  return copy;
}

Row pickedRow(const ruleset::Sheet& rules, const ruleset::CatalogRow& row, std::string_view mark) {
  Row picked = copiedRow(rules, row);
  picked.emplace(kCatalogCell, std::string(mark));
  if (!row.standsFor.empty()) picked.emplace(kStandsForCell, row.standsFor);
  return picked;
}

}  // namespace bombowa::engine
