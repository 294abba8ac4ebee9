#pragma once

#include <optional>
#include <vector>

#include "random/random.h"
#include "sheet/sheet.h"

namespace bombowa::engine {

struct CellRoll {
  int sides = 0;
  std::vector<int> faces;
  double value = 0;  ///< Their total, held to the column's range.
};

/// Throws the dice of a column that has a `roll`, for that row. Nothing when its `sides` come to no die.
[[nodiscard]] std::optional<CellRoll> rollCell(const Sheet& sheet, Index list, Index row, Index column, Random& random);

}  // namespace bombowa::engine
