#include "builder/values.h"

#include <algorithm>
#include <cmath>

#include "sheet/indexed_build.h"
#include "text/strings.h"

namespace bombowa::engine::builder {
namespace {

/// Calls `visit(map, id)` with the part of the build that the key lies in.
template <class AnyBuild, class Visit>
void visitPlace(AnyBuild& build, std::string_view key, const Visit& visit) {
  const auto [kind, id] = partsOfKey(key);
  if (kind == "ability") visit(build.abilities, id);
  if (kind == "bonus") visit(build.bonuses, id);
  if (kind == "skill") visit(build.skills, id);
  if (kind == "save") visit(build.saves, id);
  if (kind == "field") visit(build.fields, id);
}

}  // namespace

KeyParts partsOfKey(std::string_view key) {
  const std::string_view kind = key.substr(0, key.find('/'));
  return {.kind = kind, .id = std::string(key.substr(std::min(key.size(), kind.size() + 1)))};
}

std::optional<Scalar> valueAt(const Build& build, std::string_view key) {
  std::optional<Scalar> value;
  visitPlace(build, key, [&](const auto& entries, const std::string& id) {
    if (const auto* const found = lookUp(entries, id)) value = *found;
  });
  return value;
}

void setValue(Build& build, std::string_view key, const std::optional<Scalar>& value) {
  visitPlace(build, key, [&]<class Content>(ById<Content>& entries, const std::string& id) {
    if (!value) {
      entries.erase(id);
    } else if constexpr (std::same_as<Content, Scalar>) {
      entries.insert_or_assign(id, *value);
    } else if (const auto* const content = std::get_if<Content>(&*value)) {
      entries.insert_or_assign(id, *content);
    }
  });
}

double ratingOf(const ruleset::Sheet& rules, const model::Target& target, const std::optional<Scalar>& value) {
  using Kind = model::Target::Kind;
  const Scalar* const stored = value ? &*value : nullptr;
  switch (target.kind) {
    case Kind::Ability: return numberIn(stored, rules.abilities[*rules.abilities.find(target.id)].start);
    case Kind::Field: return numberIn(stored, numberIn(&rules.fields[*rules.fields.find(target.id)].blank));
    case Kind::Bonus: return numberIn(stored);
    default: break;
  }
  // A tier that `ratingTiers` leaves out counts as the nearest listed tier below it.
  const Index tier = rules.tiers.find(textIn(stored)).value_or(0);
  return static_cast<double>(std::ranges::upper_bound(target.tiers, tier) - target.tiers.begin() - 1);
}

double ratingIn(const ruleset::Sheet& rules, const Build& build, const model::Target& target) {
  return ratingOf(rules, target, valueAt(build, target.key));
}

Scalar storedRating(const ruleset::Sheet& rules, const model::Target& target, double rating) {
  const double held = heldTo(rating, target.min, target.max);
  if (target.tiers.empty()) return held;
  return rules.tiers[target.tiers[static_cast<std::size_t>(held)]].id;
}

std::optional<std::string> tierLabelOf(const ruleset::Sheet& rules, const model::Target& target, double rating) {
  if (target.tiers.empty()) return std::nullopt;
  return rules.tiers[target.tiers[static_cast<std::size_t>(heldTo(rating, target.min, target.max))]].label;
}

model::Target targetOf(const ruleset::Ability& ability) {
  return {.id = ability.id,
          .label = ability.label,
          .key = keyOf("ability", ability.id),
          .min = ability.min,
          .max = ability.max};
}

double heldTo(double number, double low, double high) { return number > low ? std::min(number, high) : low; }

bool isWithin(double number, double low, double high) { return number >= low && number <= high; }

bool isWholeWithin(double number, double low, double high) {
  return isWithin(number, low, high) && number == std::floor(number);
}

bool canHold(const ruleset::TypedValue& rules, const Scalar& value) {
  const auto* const number = std::get_if<double>(&value);
  const auto* const words = std::get_if<std::string>(&value);
  switch (rules.type) {
    case ruleset::FieldType::Number:
      return number != nullptr && isWithin(*number, rules.min, rules.max) &&
             (!rules.integer || *number == std::trunc(*number));
    case ruleset::FieldType::Boolean: return std::holds_alternative<bool>(value);
    case ruleset::FieldType::Enum: return words != nullptr && findChoice(rules.values, *words);
    default: return words != nullptr && std::cmp_less_equal(text::utf16Length(*words), rules.maxLength);
  }
}

bool isEmpty(const Scalar* value) {
  return value == nullptr || (std::holds_alternative<std::string>(*value) && text::trim(textIn(value)).empty());
}

Configuration::Configuration(const Sheet& sheet) : sheet_(&sheet) {
  using ruleset::DerivedOp;
  for (const ruleset::Derived& derived : sheet.rules().derived) {
    bool covered = std::ranges::all_of(derived.of, [&](const ruleset::ValueRef& operand) { return covers(operand); });
    if ((derived.op == DerivedOp::EnumTable || derived.op == DerivedOp::WordsTable) && !derived.fromState) {
      covered = entryFor(derived, textIn(&sheet.field(derived.source))) != nullptr;
    }
    derived_.push_back(covered);
  }
}

bool Configuration::covers(const ruleset::ValueRef& ref) const {
  const ruleset::Sheet& rules = sheet_->rules();
  switch (ref.kind) {
    case ruleset::RefKind::Field: return sheet_->build().fields.contains(rules.fields[ref.index].id);
    case ruleset::RefKind::AbilityScore:
    case ruleset::RefKind::AbilityMod:
      return !rules.abilities[ref.index].value.empty() ||
             sheet_->build().abilities.contains(rules.abilities[ref.index].id);
    case ruleset::RefKind::Derived: return derived_[ref.index];
    default: return true;
  }
}

}  // namespace bombowa::engine::builder
