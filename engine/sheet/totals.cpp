#include "sheet/totals.h"

#include <algorithm>

namespace bombowa::engine {

double fieldCeiling(const Sheet& sheet, Index field) {
  const auto& rules = sheet.rules().fields[field];
  double ceiling = rules.max;
  for (const auto& total : sheet.rules().totals) {
    if (!std::ranges::contains(total.fields, field)) continue;
    double others = 0;
    for (const Index other : total.fields) others += other == field ? 0 : sheet.fieldNumber(other);
    ceiling = std::min(ceiling, total.max - others);
  }
  return std::max(ceiling, rules.min);
}

}  // namespace bombowa::engine
