#include "sheet/unmigrated.h"

#include "sheet/advances.h"

namespace bombowa::engine {
namespace {

/// Where the edit has left a value as it was shown, puts back what was written, which may be nothing.
template <class Content>
void restoreUntouched(ById<Content>& edited, const ById<Content>& shown, const ById<Content>& written) {
  for (const auto& [id, was] : shown) {
    const auto is = edited.find(id);
    if (is == edited.end() || is->second != was) continue;
    if (const Content* const original = lookUp(written, id)) {
      is->second = *original;
    } else {
      edited.erase(is);
    }
  }
}

}  // namespace

StoredSheet keptUnmigrated(const ruleset::Sheet& rules, const StoredSheet* written, StoredSheet edited) {
  if (written == nullptr || written->version >= rules.version) return edited;
  const Build shown = advancedSheet(rules, written, nullptr).build;
  StoredSheet kept = edited;
  kept.version = written->version;
  const auto restore = [&](auto... groups) {
    (restoreUntouched(kept.build.*groups, shown.*groups, written->build.*groups), ...);
  };
  restore(&Build::abilities, &Build::skills, &Build::saves, &Build::bonuses, &Build::fields, &Build::lists);
  // A migration that sets a column, for one, would overrule an edit of that column each time that it ran.
  return advancedSheet(rules, &kept, nullptr) == advancedSheet(rules, &edited, nullptr) ? kept : edited;
}

}  // namespace bombowa::engine
