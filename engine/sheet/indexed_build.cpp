#include "sheet/indexed_build.h"

#include <algorithm>
#include <cmath>

#include "sheet/words.h"

namespace bombowa::engine {
namespace {

using ruleset::DerivedOp;

std::vector<IndexedBuild::Training> trainingIn(const ruleset::Declared<ruleset::Skill>& skills,
                                               const ById<std::string>& storedTiers, const ById<double>& bonuses,
                                               const ruleset::Declared<ruleset::Tier>& tiers) {
  std::vector<IndexedBuild::Training> training;
  training.reserve(skills.size());
  for (const auto& skill : skills) {
    const std::string* tier = lookUp(storedTiers, skill.id);
    const double* bonus = lookUp(bonuses, skill.id);
    training.push_back({.tier = tier ? tiers.find(*tier).value_or(0) : 0, .bonus = bonus ? *bonus : 0});
  }
  return training;
}

IndexedBuild::FieldValue fieldValue(const ruleset::Sheet& rules, const ruleset::Field& field, const Scalar* stored) {
  if (field.type != ruleset::FieldType::Enum) {
    return {.shown = stored ? stored : &field.blank, .number = numberIn(stored, numberIn(&field.blank))};
  }
  const bool offered = stored != nullptr && findChoice(field.values, textIn(stored));
  const Scalar* shown = offered ? stored : &field.blank;
  // The sheet falls back on the enum's first value, but that names an ability only if it is the declared default.
  const bool chosen = offered || field.declaredDefault;
  return {.shown = shown, .ability = chosen ? rules.abilities.find(textIn(shown)) : std::nullopt};
}

double tableResult(const ruleset::Derived& derived, std::string_view source) {
  const ruleset::TableEntry* entry = entryFor(derived, source);
  return entry ? entry->value : derived.fallback;
}

}  // namespace

IndexedBuild::IndexedBuild(const ruleset::Sheet& rules, const Build& build)
    : skills(trainingIn(rules.skills, build.skills, build.bonuses, rules.tiers)),
      saves(trainingIn(rules.saves, build.saves, build.bonuses, rules.tiers)),
      tableResults(rules.derived.size()) {
  for (const auto& ability : rules.abilities) {
    const double* score = lookUp(build.abilities, ability.id);
    scores.push_back(score ? *score : ability.start);
  }
  for (const auto& field : rules.fields) fields.push_back(fieldValue(rules, field, lookUp(build.fields, field.id)));
  for (const auto& list : rules.lists) {
    Rows& rows = lists.emplace_back(Rows{.hidden = hides(list.hideWhen)});
    if (const auto* stored = lookUp(build.lists, list.id)) {
      for (const Row& row : *stored) rows.cells.push_back(cellsOf(list, row));
    }
  }
  for (Index at = 0; at < rules.derived.size(); ++at) {
    const auto& derived = rules.derived[at];
    if (derived.op != DerivedOp::EnumTable && derived.op != DerivedOp::WordsTable) continue;
    if (derived.fromState) {
      for (const auto& choice : rules.live.states[derived.source].values) {
        tableResults[at].push_back(tableResult(derived, choice.value));
      }
    } else {
      tableResults[at].push_back(tableResult(derived, textIn(fields[derived.source].shown)));
    }
  }
}

IndexedBuild::Cells IndexedBuild::cellsOf(const ruleset::List& list, const Row& row) {
  Cells cells;
  cells.reserve(list.columns.size());
  for (const auto& column : list.columns) cells.push_back(lookUp(row, column.id));
  for (Index at = 0; at < list.columns.size(); ++at) {
    const auto& column = list.columns[at];
    if (column.sum.empty()) continue;
    double total = 0;
    for (const Index part : column.sum) total += numberCell(list.columns[part], cells[part]);
    total = std::clamp(total, column.min, column.max);
    cells[at] = &computedCells_.emplace_back(column.integer ? std::floor(total) : total);
  }
  return cells;
}

bool IndexedBuild::hides(const std::optional<ruleset::HideWhen>& rule) const {
  return rule && hiddenBy(*rule, *fields[rule->subject].shown);
}

const ruleset::TableEntry* entryFor(const ruleset::Derived& derived, std::string_view source) {
  const auto entry = std::ranges::find_if(derived.entries, [&](const ruleset::TableEntry& each) {
    return derived.op == DerivedOp::EnumTable ? each.key == source : holdsWholePhrase(source, each.key);
  });
  return entry == derived.entries.end() ? nullptr : &*entry;
}

bool hiddenBy(const ruleset::HideWhen& rule, const Scalar& subject) {
  return std::ranges::contains(rule.values, subject) != rule.negated;
}

double numberIn(const Scalar* cell, double otherwise) {
  const double* number = std::get_if<double>(cell);
  return number ? *number : otherwise;
}

std::string_view textIn(const Scalar* cell) {
  const std::string* text = std::get_if<std::string>(cell);
  return text ? std::string_view(*text) : std::string_view();
}

const Scalar* cellOrDefault(const ruleset::Column& column, const Scalar* cell) {
  return cell != nullptr || !column.declaredDefault ? cell : &*column.declaredDefault;
}

double numberCell(const ruleset::Column& column, const Scalar* cell) {
  return numberIn(cell, numberIn(cellOrDefault(column, nullptr)));
}

std::optional<Index> findChoice(const std::vector<ruleset::Choice>& choices, std::string_view value) {
  for (Index at = 0; at < choices.size(); ++at) {
    if (choices[at].value == value) return at;
  }
  return std::nullopt;
}

}  // namespace bombowa::engine
