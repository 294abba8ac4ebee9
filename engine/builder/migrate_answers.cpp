#include "builder/migrate_answers.h"

#include "builder/values.h"
#include "sheet/migrate.h"

namespace bombowa::engine::builder {
namespace {

class Renamer {
 public:
  Renamer(const ruleset::Sheet& rules, const Build& build) : rules_(rules), build_(build) {}

  [[nodiscard]] std::string ability(const std::string& id) const { return heirIn(&Build::abilities, id); }

  [[nodiscard]] std::string field(const std::string& id) const { return heirIn(&Build::fields, id); }

  /// Renames an id that may be a skill's or a save's. A bonus or a training choice does not record which.
  [[nodiscard]] std::string skillOrSave(const std::string& id) const {
    if (rules_.skills.find(id) || rules_.saves.find(id)) return id;
    const std::string skill = heirIn(&Build::skills, id);
    return skill != id ? skill : heirIn(&Build::saves, id);
  }

  [[nodiscard]] std::string key(const std::string& stored) const {
    const auto [kind, id] = partsOfKey(stored);
    if (kind == "ability") return keyOf(kind, ability(id));
    if (kind == "skill") return keyOf(kind, heirIn(&Build::skills, id));
    if (kind == "save") return keyOf(kind, heirIn(&Build::saves, id));
    if (kind == "bonus") return keyOf(kind, skillOrSave(id));
    return kind == "field" ? keyOf(kind, field(id)) : stored;
  }

 private:
  /// Returns the id to which the migrations would move an advance of this value.
  template <class Content>
  [[nodiscard]] std::string heirIn(ById<Content> Build::* group, const std::string& id) const {
    Build lone;
    (lone.*group).emplace(id, storedAt(build_.*group, id));
    lone = migratedAdvances(rules_, std::move(lone), build_);
    return (lone.*group).empty() ? id : (lone.*group).begin()->first;
  }

  const ruleset::Sheet& rules_;
  const Build& build_;
};

}  // namespace

Answers migratedAnswers(const ruleset::Sheet& rules, Answers answers, const Build& build) {
  if (rules.migrations.empty()) return answers;
  const Renamer renamer(rules, build);
  // If both the old id and the current id have an answer, the current one wins.
  const auto renameKeys = [&]<class Content>(ById<Content>& entries, auto todays) {
    ById<Content> moved;
    std::erase_if(entries, [&](const auto& entry) {
      const std::string heir = (renamer.*todays)(entry.first);
      if (heir != entry.first) moved.emplace(heir, entry.second);
      return heir != entry.first;
    });
    entries.merge(moved);
  };
  const auto renameChosen = [&](ById<std::vector<std::string>>& choices, auto todays) {
    for (auto& [choice, ids] : choices) {
      for (std::string& id : ids) id = (renamer.*todays)(id);
    }
  };

  renameKeys(answers.base, &Renamer::ability);
  renameKeys(answers.assign, &Renamer::ability);
  renameKeys(answers.rolledBy, &Renamer::ability);
  renameChosen(answers.abilityChoices, &Renamer::ability);
  renameChosen(answers.trainedChoices, &Renamer::skillOrSave);
  for (auto& [step, allocation] : answers.allocations) {
    renameKeys(allocation.bought, &Renamer::key);
    renameKeys(allocation.notes, &Renamer::key);
  }
  for (auto& [step, written] : answers.initialized) renameKeys(written, &Renamer::field);
  if (answers.applied) renameKeys(answers.applied->values, &Renamer::key);
  return answers;
}

}  // namespace bombowa::engine::builder
