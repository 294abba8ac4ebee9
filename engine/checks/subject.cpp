#include "checks/subject.h"

#include <algorithm>
#include <array>

#include "model/check_name.h"
#include "sheet/display.h"
#include "text/nearest.h"
#include "text/strings.h"

namespace bombowa::engine {
namespace {

using namespace std::string_view_literals;
using Kind = Subject::Kind;

constexpr std::array kCheckEndings{" ability check"sv, " check"sv};
constexpr std::array kSaveEndings{" saving throw"sv, " save"sv};
constexpr std::array kToolWords{" tool "sv, " tools "sv,    " kit "sv,        " supplies "sv,
                                " set "sv,  " utensils "sv, " instrument "sv, " instruments "sv};

std::string withoutEnding(const std::string& name, std::span<const std::string_view> endings) {
  const auto ending = std::ranges::find_if(endings, [&](std::string_view each) { return name.ends_with(each); });
  return ending == endings.end() ? name : name.substr(0, name.size() - ending->size());
}

bool namesTool(std::string_view normalised) {
  const std::string words = text::concat({" ", normalised, " "});
  return std::ranges::any_of(kToolWords, [&](std::string_view word) { return words.contains(word); });
}

Index bestAbility(const Sheet& sheet) {
  const auto number = [&](Index ability) {
    return sheet.numbers().abilities[ability].modifier + checkAddOf(sheet, ability);
  };
  Index best = 0;
  for (Index ability = 1; ability < sheet.rules().abilities.size(); ++ability) {
    if (number(ability) > number(best)) best = ability;
  }
  return best;
}

const Subject* firstOf(const std::vector<const Subject*>& subjects) {
  return subjects.empty() ? nullptr : subjects.front();
}

}  // namespace

/// A requested name, normalised, with and without its ending.
struct Subjects::Asked {
  explicit Asked(std::string_view name)
      : full(ruleset::checkName(name)), stem(withoutEnding(full, kSaveEndings)), asSave(stem != full) {
    if (!asSave) stem = withoutEnding(full, kCheckEndings);
  }

  std::string full, stem;
  bool asSave;
};

Subjects::Subjects(const ruleset::Sheet& rules, const Sheet* sheet) : rules_(&rules), sheet_(sheet) {
  for (Index index = 0; const ruleset::Ability& each : rules.abilities) {
    add({.kind = Kind::Ability, .index = index++, .label = each.label}, {each.id, each.shortLabel});
  }
  for (const Kind kind : {Kind::Skill, Kind::Save}) {
    for (Index index = 0; const ruleset::Skill& each : kind == Kind::Skill ? rules.skills : rules.saves) {
      add({.kind = kind, .index = index++, .label = each.label}, {each.id});
    }
  }
  if (sheet == nullptr) return;
  for (RowCheck& row : sheet->rowChecks()) {
    std::string label = rowCheckName(rules, row);
    add({.kind = Kind::Row, .label = std::move(label), .row = std::move(row)}, {});
  }
}

void Subjects::add(Subject subject, std::vector<std::string> otherNames) {
  Entry& entry = entries_.emplace_back(std::move(subject), std::move(otherNames));
  entry.names.insert(entry.names.begin(), entry.subject.label);
  for (const std::string& name : entry.names) entry.normalised.push_back(ruleset::checkName(name));
}

std::vector<const Subject*> Subjects::answering(Kind kind, std::string_view name, std::string_view otherName) const {
  const auto matches = [&](const std::string& own) { return !own.empty() && (own == name || own == otherName); };
  std::vector<const Subject*> found;
  for (const Entry& entry : entries_) {
    if (entry.subject.kind == kind && std::ranges::any_of(entry.normalised, matches)) found.push_back(&entry.subject);
  }
  return found;
}

const Subject* Subjects::save(const Asked& asked) const {
  const Subject* whole = firstOf(answering(Kind::Save, asked.full));
  if (whole != nullptr || !asked.asSave) return whole;

  if (const Subject* ability = firstOf(answering(Kind::Ability, asked.stem))) {
    const auto usesIt = [&](const Entry& entry) {
      return entry.subject.kind == Kind::Save && rules_->saves[entry.subject.index].ability == ability->index;
    };
    if (std::ranges::count_if(entries_, usesIt) == 1) return &std::ranges::find_if(entries_, usesIt)->subject;
  }
  return firstOf(answering(Kind::Save, asked.stem));
}

const Subject* Subjects::named(const Asked& asked) const {
  if (const Subject* found = save(asked); found != nullptr || asked.asSave) return found;
  if (const Subject* skill = firstOf(answering(Kind::Skill, asked.full, asked.stem))) return skill;
  if (const auto rows = answering(Kind::Row, asked.full, asked.stem); rows.size() == 1) return rows.front();
  return firstOf(answering(Kind::Ability, asked.stem));
}

Subject Subjects::find(std::string_view name, bool toolsRoll) const {
  const Asked asked(name);
  if (const Subject* found = named(asked)) return *found;
  if (!toolsRoll || rules_->abilities.empty() || !namesTool(asked.full)) return {};

  Subject tool = entries_[bestAbility(*sheet_)].subject;
  tool.byTool = true;
  return tool;
}

std::optional<Index> Subjects::ability(std::string_view name) const {
  const Asked asked(name);
  const Subject* found = firstOf(answering(Kind::Ability, asked.full, asked.stem));
  return found != nullptr ? std::optional{found->index} : std::nullopt;
}

std::optional<std::string> Subjects::nearest(std::string_view name) const {
  text::NearestName search(name);
  for (const Entry& entry : entries_) {
    for (const std::string& own : entry.names) {
      // The very name can fail too: one that two rows share, or one without a letter of ASCII.
      if (!own.empty() && !text::equalIgnoringAsciiCase(own, name)) search.offer(own);
    }
  }
  return search.best();
}

std::vector<Subjects::Named> Subjects::all() const {
  std::vector<Named> found;
  for (const Entry& entry : entries_) {
    // The ending tells a skill or an ability from a save of the same name.
    std::vector<std::string> names = entry.names;
    names.push_back(entry.subject.label + " check");
    const auto name =
        std::ranges::find_if(names, [&](const std::string& each) { return named(Asked(each)) == &entry.subject; });
    if (name != names.end()) found.push_back({.subject = &entry.subject, .name = *name});
  }
  return found;
}

double checkAddOf(const Sheet& sheet, Index ability) {
  const auto& add = sheet.rules().abilities[ability].checkAdd;
  return add ? sheet.read(*add) : 0;
}

}  // namespace bombowa::engine
