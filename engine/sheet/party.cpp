#include "sheet/party.h"

#include <algorithm>

namespace bombowa::engine {

StoredSheet withMemberFields(const ruleset::Party& rules, StoredSheet sheet, std::span<const Character> members) {
  for (const auto& [at, sum] : rules.fromMembers) {
    double total = 0;
    for (const Character& member : members) total += sum ? member.sheet.fieldNumber(*sum) : 1;
    const auto& field = rules.sheet.fields[at];
    sheet.build.fields.insert_or_assign(field.id, std::clamp(total, field.min, field.max));
  }
  return sheet;
}

void refreshMemberFields(TableState& state) {
  if (!state.party || state.rules->party->fromMembers.empty()) return;
  Sheet& sheet = state.party->sheet;
  sheet = Sheet(sheet.sharedRules(), withMemberFields(*state.rules->party, sheet.stored(), state.characters),
                sheet.sharedLive());
}

}  // namespace bombowa::engine
