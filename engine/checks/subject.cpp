#include "checks/subject.h"

#include <algorithm>
#include <array>

#include "model/check_name.h"
#include "sheet/rollable_rows.h"
#include "text/strings.h"
#include "text/utf8.h"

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

std::span<const RollableRows::Entry> rowsOf(const Sheet* sheet) {
  return sheet ? sheet->rollableRows().all() : std::span<const RollableRows::Entry>();
}

}  // namespace

/// A requested name, normalised, with and without an ending such as "save" or "check".
struct Subjects::Asked {
  explicit Asked(std::string_view name)
      : exact(text::comparableName(name)),
        full(ruleset::checkName(name)),
        stem(withoutEnding(full, kSaveEndings)),
        asSave(stem != full) {
    if (!asSave) stem = withoutEnding(full, kCheckEndings);
  }

  /// Whether the name is this label, with all its letters, and perhaps an ending such as "check".
  [[nodiscard]] bool spells(std::string_view label) const {
    const std::string own = text::comparableName(label);
    return own == exact || own == withoutEnding(exact, asSave ? kSaveEndings : kCheckEndings);
  }

  std::string exact, full, stem;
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
}

void Subjects::add(Subject subject, std::vector<std::string> otherNames) {
  Entry& entry = entries_.emplace_back(std::move(subject), std::move(otherNames));
  entry.names.insert(entry.names.begin(), entry.subject.label);
  for (const std::string& name : entry.names) entry.normalised.push_back(ruleset::checkName(name));
}

Subject subjectOn(const Sheet& sheet, Kind kind, Index index) {
  if (kind == Kind::Row) return {.kind = kind, .label = rowsOf(&sheet)[index].label, .row = sheet.rowCheck(index)};
  const ruleset::Sheet& rules = sheet.rules();
  if (kind == Kind::Ability) return {.kind = kind, .index = index, .label = rules.abilities[index].label};
  return {.kind = kind, .index = index, .label = (kind == Kind::Save ? rules.saves : rules.skills)[index].label};
}

Subject Subjects::subjectAt(std::size_t place) const {
  if (place < entries_.size()) return entries_[place].subject;
  return subjectOn(*sheet_, Kind::Row, static_cast<Index>(place - entries_.size()));
}

Subjects::Place Subjects::answering(Kind kind, std::string_view name, std::string_view otherName) const {
  const auto matches = [&](const std::string& own) { return !own.empty() && (own == name || own == otherName); };
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    if (entries_[at].subject.kind == kind && std::ranges::any_of(entries_[at].normalised, matches)) return at;
  }
  return std::nullopt;
}

Subjects::Place Subjects::save(const Asked& asked) const {
  const Place whole = answering(Kind::Save, asked.full);
  if (whole || !asked.asSave) return whole;

  if (const Place ability = answering(Kind::Ability, asked.stem)) {
    const auto usesIt = [&](const Entry& entry) {
      return entry.subject.kind == Kind::Save && rules_->saves[entry.subject.index].ability == ability;
    };
    if (std::ranges::count_if(entries_, usesIt) == 1) return std::ranges::find_if(entries_, usesIt) - entries_.begin();
  }
  return answering(Kind::Save, asked.stem);
}

Subjects::Place Subjects::row(const Asked& asked) const {
  if (sheet_ == nullptr) return std::nullopt;
  std::vector<Index> rows = sheet_->rollableRows().answering(asked.full);
  if (asked.stem != asked.full) rows.append_range(sheet_->rollableRows().answering(asked.stem));
  return rows.size() == 1 ? Place(entries_.size() + rows.front()) : std::nullopt;
}

Subjects::Place Subjects::namedInMarinara(const Asked& asked) const {
  if (const Place found = save(asked); found || asked.asSave) return found;
  if (const Place skill = answering(Kind::Skill, asked.full, asked.stem)) return skill;
  if (const Place only = row(asked)) return only;
  return answering(Kind::Ability, asked.stem);
}

std::string_view Subjects::labelAt(std::size_t place) const {
  return place < entries_.size() ? entries_[place].subject.label : rowsOf(sheet_)[place - entries_.size()].label;
}

Subjects::Place Subjects::named(const Asked& asked) const {
  const Place found = namedInMarinara(asked);
  const bool isPlain = text::isAscii(asked.exact) && (!found || text::isAscii(labelAt(*found)));
  if (isPlain || (found && asked.spells(labelAt(*found)))) return found;
  std::vector<std::size_t> spelt;
  for (std::size_t place = 0; place < entries_.size() + rowsOf(sheet_).size(); ++place) {
    const bool isSave = place < entries_.size() && entries_[place].subject.kind == Kind::Save;
    if ((isSave || !asked.asSave) && asked.spells(labelAt(place))) spelt.push_back(place);
  }
  return spelt.size() == 1 ? Place(spelt.front()) : found;
}

Subject Subjects::find(std::string_view name, bool toolsRoll) const {
  const Asked asked(name);
  if (const Place found = named(asked)) {
    Subject subject = subjectAt(*found);
    if (const Place other = namedInMarinara(asked); other != found) subject.inMarinara = other ? labelAt(*other) : "";
    return subject;
  }
  if (!toolsRoll || rules_->abilities.empty() || !namesTool(asked.full)) return {};

  Subject tool = entries_[bestAbility(*sheet_)].subject;
  tool.byTool = true;
  return tool;
}

std::optional<Index> Subjects::ability(std::string_view name) const {
  const Asked asked(name);
  for (Index at = 0; at < rules_->abilities.size(); ++at) {
    if (!text::isAscii(name) && asked.spells(labelAt(at))) return at;
  }
  return answering(Kind::Ability, asked.full, asked.stem).transform([](std::size_t at) {
    return static_cast<Index>(at);
  });
}

std::vector<std::string> Subjects::spellings() const {
  std::vector<std::string> names;
  for (const Entry& entry : entries_) names.append_range(entry.names);
  for (const RollableRows::Entry& row : rowsOf(sheet_)) names.push_back(row.label);
  return names;
}

std::optional<std::string> Subjects::nameAt(std::size_t place) const {
  std::vector<std::string> names =
      place < entries_.size() ? entries_[place].names : std::vector{rowsOf(sheet_)[place - entries_.size()].label};
  // Adding " check" tells a skill or an ability from a save of the same name.
  for (std::size_t at = 0, plain = names.size(); at < plain; ++at) names.push_back(names[at] + " check");
  const auto findsIt = [&](const std::string& each) { return named(Asked(each)) == place; };
  // A name that Marinara finds too is better, because the tag may be used there.
  auto name = std::ranges::find_if(
      names, [&](const std::string& each) { return namedInMarinara(Asked(each)) == place && findsIt(each); });
  if (name == names.end()) name = std::ranges::find_if(names, findsIt);
  return name == names.end() ? std::nullopt : std::optional{*name};
}

std::optional<std::string> Subjects::nameOf(Kind kind, Index index) const {
  if (kind == Kind::Row) return nameAt(entries_.size() + index);
  const auto entry = std::ranges::find_if(
      entries_, [&](const Entry& each) { return each.subject.kind == kind && each.subject.index == index; });
  return nameAt(static_cast<std::size_t>(entry - entries_.begin()));
}

std::vector<Subjects::Named> Subjects::all() const {
  std::vector<Named> found;
  for (std::size_t place = 0; place < entries_.size() + rowsOf(sheet_).size(); ++place) {
    if (auto name = nameAt(place)) found.push_back({.subject = subjectAt(place), .name = std::move(*name)});
  }
  return found;
}

double checkAddOf(const Sheet& sheet, Index ability) {
  const auto& add = sheet.rules().abilities[ability].checkAdd;
  return add ? sheet.read(*add) : 0;
}

}  // namespace bombowa::engine
