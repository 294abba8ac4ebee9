#include "sheet/practice.h"

#include <algorithm>

namespace bombowa::engine {

std::optional<int> practiceOf(const Sheet& sheet, Index skill) {
  const ruleset::Sheet& rules = sheet.rules();
  if (!rules.progress) return std::nullopt;
  const ruleset::Skill& declared = rules.skills[skill];
  const Index tier = sheet.numbers().skills[skill].tier;
  const bool isExcepted = declared.section && std::ranges::contains(rules.progress->except, *declared.section);
  if (tier == 0 || tier + 1 == rules.tiers.size() || isExcepted) return std::nullopt;
  const int* const stored = lookUp(sheet.live().progress, declared.id);
  return stored != nullptr ? *stored : 0;
}

}  // namespace bombowa::engine
