#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheet/indexed_build.h"
#include "sheet/numbers.h"

namespace bombowa::engine {

/// The rows of a build that can be rolled, indexed by name. A sheet may have thousands, so they are listed once for
/// each build.
class RollableRows {
 public:
  struct Entry {
    RowCheck check;  ///< The check without its ability, which may depend on live state.
    std::string label;
  };

  RollableRows(const ruleset::Sheet& rules, const IndexedBuild& build);

  /// Every entry, ordered by list, check and row.
  [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }
  /// The indexes in all() of the entries with that name, which must be normalised like a check's name.
  [[nodiscard]] std::vector<Index> answering(std::string_view name) const;
  /// The index in all() of that row's check.
  [[nodiscard]] std::optional<Index> find(Index list, Index row, Index check) const;

 private:
  std::vector<Entry> entries_;
  ById<std::vector<Index>> byName_;
};

}  // namespace bombowa::engine
