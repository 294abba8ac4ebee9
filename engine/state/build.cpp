#include "state/build.h"

namespace bombowa::engine {

StoredSheet blankSheet(const ruleset::Sheet& rules) {
  StoredSheet sheet{.version = rules.version};
  for (const auto& ability : rules.abilities) sheet.build.abilities.emplace(ability.id, ability.start);
  for (const auto& field : rules.fields) sheet.build.fields.emplace(field.id, field.blank);
  return sheet;
}

}  // namespace bombowa::engine
