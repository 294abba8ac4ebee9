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
  std::string search;  ///< Each word must occur in the label, summary or an alias, ignoring case and accents.
  std::vector<std::pair<Index, Scalar>> filters;
  std::optional<Index> list;  ///< If set, only entries that have a row for this list match.
};

/// Returns the entries on offer, in file order. Variants and entries hidden by a layer are left out.
[[nodiscard]] std::vector<const ruleset::CatalogEntry*> offeredEntries(const ruleset::Catalog& catalog,
                                                                       const EntryQuery& query = {});

/// Returns the values that offered entries have for the filter: numbers ascending, words in order of first use.
[[nodiscard]] std::vector<Scalar> filterChoices(const ruleset::Catalog& catalog, Index filter);
/// The choice that the filter's `startFrom` field names, if there is one.
[[nodiscard]] std::optional<Scalar> filterStart(const Sheet& sheet, const ruleset::CatalogFilter& filter,
                                                const std::vector<Scalar>& choices);

struct PickedMarks {
  std::set<std::string, std::less<>> all;
  /// Entries with a row that a refresh would change, if only in a scaled cell.
  std::set<std::string, std::less<>> outdated;
};
[[nodiscard]] PickedMarks pickedMarks(const Sheet& sheet);

/// Returns the cells that the catalog row would have on this sheet.
[[nodiscard]] std::vector<ruleset::Cell> cellsOn(const Sheet& sheet, const ruleset::CatalogRow& row);

/// Lower-case words without accents or strokes, parted by single spaces, so that "mlot" finds "Młot".
[[nodiscard]] std::string searchForm(std::string_view text);

}  // namespace bombowa::engine
