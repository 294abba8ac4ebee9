#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "model/catalogs.h"
#include "model/fields.h"
#include "text/strings.h"

namespace bombowa::ruleset {

/// The column by which an entry's rows for one list are told apart.
[[nodiscard]] inline std::optional<Index> nameColumnOf(const List& list) {
  if (list.pools) return list.pools->nameColumn;
  for (Index at = 0; at < list.columns.size(); ++at) {
    if (list.columns[at].type == FieldType::Text) return at;
  }
  return std::nullopt;
}

/// Returns the row's trimmed name, or an empty text if it has none.
[[nodiscard]] inline std::string_view rowNameOf(const List& list, const CatalogRow& row) {
  const std::optional<Index> column = nameColumnOf(list);
  const auto cell = std::ranges::find(row.cells, column, &Cell::column);
  const auto* const name = cell == row.cells.end() ? nullptr : std::get_if<std::string>(&cell->value);
  return name == nullptr ? std::string_view() : text::trim(*name);
}

}  // namespace bombowa::ruleset
