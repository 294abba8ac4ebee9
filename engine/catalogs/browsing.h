#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sheet/sheet.h"

// What a picker shows of a catalog.
namespace bombowa::engine {

struct EntryQuery {
  std::string search;  ///< Each word must be in the label, the summary or an alias, whatever its case and accents.
  std::vector<std::pair<Index, Scalar>> filters;
  std::optional<Index> list;  ///< Only entries that have a row for it.
};

/// In the file's order. Variants and what a layer hides are never among them.
[[nodiscard]] std::vector<const ruleset::CatalogEntry*> offeredEntries(const ruleset::Catalog& catalog,
                                                                       const EntryQuery& query = {});

/// Each value that an offered entry has for the filter: numbers rising, words as they first come.
[[nodiscard]] std::vector<Scalar> filterChoices(const ruleset::Catalog& catalog, Index filter);
/// The choice that the filter's `startFrom` field names, if there is one.
[[nodiscard]] std::optional<Scalar> filterStart(const Sheet& sheet, const ruleset::CatalogFilter& filter,
                                                const std::vector<Scalar>& choices);

struct PickedMarks {
  std::set<std::string, std::less<>> all;
  std::set<std::string, std::less<>> outdated;  ///< Refreshing would change a row of these, if only a scaled cell.
};
[[nodiscard]] PickedMarks pickedMarks(const Sheet& sheet);

/// The row's cells as they would stand on this sheet.
[[nodiscard]] std::vector<ruleset::Cell> cellsOn(const Sheet& sheet, const ruleset::CatalogRow& row);

}  // namespace bombowa::engine
