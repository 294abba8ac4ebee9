#include "sheet/advances.h"

#include "sheet/followed_defaults.h"
#include "sheet/migrate.h"

namespace bombowa::engine {
namespace {

template <class Visit>
void forEachAdvancingGroup(const Visit& visit) {
  visit(&Build::abilities);
  visit(&Build::skills);
  visit(&Build::saves);
  visit(&Build::fields);
}

}  // namespace

StoredSheet advancedSheet(const ruleset::Sheet& rules, const StoredSheet* written, const Build* advances) {
  StoredSheet sheet = written ? *written : blankSheet(rules);
  Build current = advances != nullptr ? *advances : Build();
  if (advances != nullptr && !rules.migrations.empty()) {
    current = migratedAdvances(rules, std::move(current), migrated(rules, sheet).build);
  }
  forEachAdvancingGroup([&](auto group) {
    for (const auto& [id, value] : current.*group) (sheet.build.*group).insert_or_assign(id, value);
  });
  return withTodaysDefaults(rules, std::move(sheet), current);
}

Build survivingAdvances(Build advances, const Build& before, const Build& after) {
  forEachAdvancingGroup([&](auto group) {
    std::erase_if(advances.*group, [&](const auto& advance) {
      const auto* was = lookUp(before.*group, advance.first);
      const auto* is = lookUp(after.*group, advance.first);
      return was != nullptr && is != nullptr ? *was != *is : was != is;
    });
  });
  return advances;
}

Build beneathAdvances(Build edited, const Build& advances, const Build& written) {
  forEachAdvancingGroup([&](auto group) {
    for (const auto& advance : advances.*group) {
      (edited.*group).erase(advance.first);
      if (const auto* beneath = lookUp(written.*group, advance.first)) (edited.*group).emplace(advance.first, *beneath);
    }
  });
  return edited;
}

}  // namespace bombowa::engine
