#pragma once

#include <optional>
#include <vector>

#include "random/random.h"
#include "sheet/sheet.h"

namespace bombowa::engine {

struct CellRoll {
  int sides = 0;
  std::vector<int> faces;
  double value = 0;  ///< The sum of the faces, clamped to the column's range.
};

/// Throws the dice of a column's `roll` for that row. Returns nullopt if its `sides` do not give a valid die.
[[nodiscard]] std::optional<CellRoll> rollCell(const Sheet& sheet, Index list, Index row, Index column, Random& random);

}  // namespace bombowa::engine
