// Fields, derived values, abilities, skills and saves.
#include <algorithm>
#include <array>

#include "explain/explain.h"
#include "sheet/display.h"
#include "sheet/followed_defaults.h"
#include "sheet/indexed_build.h"
#include "text/numbers.h"

namespace bombowa::engine {
namespace {

using ruleset::DerivedOp;

/// Both by ruleset::Rounding.
constexpr std::array kScalings{Working::ScaleDown, Working::ScaleUp, Working::ScaleNearest};
constexpr std::array kTrainings{Working::TrainingDown, Working::TrainingUp, Working::TrainingNearest};
/// By DerivedOp.
constexpr std::array kFolds{Working::Sum, Working::Min, Working::Max, Working::Multiply};

/// A blank sheet stores every default, so being stored is not enough to have been chosen.
template <class Content>
Working originOf(const Character& character, ById<Content> Build::* group, std::string_view kind, std::string_view id) {
  const bool isAdvanced = character.advances && (*character.advances.*group).contains(id);
  const bool isFollowed = followedDefaults(character.sheet, character.written.get()).contains(keyOf(kind, id));
  return isFollowed && !isAdvanced ? Working::Default : Working::Chosen;
}

}  // namespace

Explanation Explainer::field(Index at) const {
  const ruleset::Field& declared = rules_.fields[at];
  Explanation explained{.name = declared.label,
                        .value = valueText(declared, sheet_.field(at)),
                        .working = originOf(character_, &Build::fields, "field", declared.id),
                        .pointer = pointerOf("fields", at)};
  if (!isParty_) return explained;
  const auto& fed = state_.rules->party->fromMembers;
  const auto rule = std::ranges::find(fed, at, &ruleset::Party::FromMembers::field);
  if (rule == fed.end()) return explained;

  explained.pointer = pointerOf("fromMembers", static_cast<Index>(rule - fed.begin()));
  explained.working = rule->sum ? Working::MemberSum : Working::MemberCount;
  explained.arguments = {text::numberText(declared.min), text::numberText(declared.max)};
  if (!rule->sum) return explained;
  explained.arguments.insert(explained.arguments.begin(), state_.rules->sheet.fields[*rule->sum].label);
  for (const Character& member : state_.characters) {
    explained.parts.push_back(Explainer(state_, member).part({.kind = ruleset::RefKind::Field, .index = *rule->sum}));
    explained.parts.back().name = member.name;
  }
  return explained;
}

Explanation Explainer::derived(Index at) const {
  const ruleset::Derived& declared = rules_.derived[at];
  Explanation explained{.name = declared.label, .pointer = pointerOf("derived", at)};
  if (declared.op == DerivedOp::EnumTable || declared.op == DerivedOp::WordsTable) {
    return lookUpInTable(at, std::move(explained));
  }
  if (declared.op == DerivedOp::StepTable) {
    noteStep(explained, declared.steps, sheet_.read(declared.of.front()));
    explained.parts.push_back(part(declared.of.front(), explained.pointer + "/from"));
  } else if (declared.op == DerivedOp::Scale) {
    explained.working = kScalings.at(static_cast<std::size_t>(declared.round));
    explained.arguments = {text::numberText(declared.multiplier)};
    explained.parts.push_back(part(declared.of.front(), explained.pointer + "/of"));
  } else {
    explained.working = kFolds.at(static_cast<std::size_t>(declared.op));
    for (const ruleset::ValueRef& operand : declared.of) {
      explained.parts.push_back(part(operand, explained.pointer + "/of/" + std::to_string(explained.parts.size())));
    }
  }
  return explained;
}

Explanation Explainer::lookUpInTable(Index at, Explanation explained) const {
  const ruleset::Derived& declared = rules_.derived[at];
  const ruleset::TableEntry* entry = nullptr;
  if (!declared.fromState) {
    entry = entryFor(declared, textIn(&sheet_.field(declared.source)));
    explained.parts.push_back(field(declared.source));
  } else if (const std::optional<Index> held = sheet_.state(declared.source)) {
    const ruleset::State& state = rules_.live.states[declared.source];
    entry = entryFor(declared, state.values[*held].value);
    explained.parts.push_back({.name = state.label,
                               .value = state.values[*held].label,
                               .working = Working::InPlay,
                               .pointer = pointerOf("live/states", declared.source)});
  }
  explained.working = entry ? Working::Entry : Working::NoEntry;
  if (entry) explained.arguments = {entry->key};
  return explained;
}

Explanation Explainer::score(Index at) const {
  const ruleset::Ability& declared = rules_.abilities[at];
  const bool isModifierToo = rules_.abilityModifier.op == ruleset::AbilityModifier::Op::Identity;
  Explanation explained{.term = isModifierToo ? Term::Named : Term::Score,
                        .name = declared.label,
                        .working = originOf(character_, &Build::abilities, "ability", declared.id),
                        .pointer = pointerOf("abilities", at)};
  if (declared.value.empty()) return explained;
  explained.working = Working::WholeSum;
  explained.arguments = {text::numberText(declared.min), text::numberText(declared.max)};
  for (const ruleset::ValueRef& operand : declared.value) {
    explained.parts.push_back(part(operand, explained.pointer + "/value/" + std::to_string(explained.parts.size())));
  }
  return explained;
}

Explanation Explainer::modifier(Index at) const {
  using Op = ruleset::AbilityModifier::Op;
  const ruleset::AbilityModifier& rule = rules_.abilityModifier;
  if (rule.op == Op::Identity) return score(at);
  Explanation explained{.term = Term::Modifier,
                        .name = rules_.abilities[at].label,
                        .working = Working::HalfMinusTen,
                        .pointer = "/resolution/abilityModifier",
                        .parts = {part({.kind = ruleset::RefKind::AbilityScore, .index = at})}};
  if (rule.op == Op::StepTable) noteStep(explained, rule.steps, sheet_.numbers().abilities[at].score);
  return explained;
}

Explanation Explainer::modifierFromField(Index at) const {
  Explanation explained{.term = Term::Modifier, .name = rules_.fields[at].label, .working = Working::NoAbility};
  explained.parts.push_back(field(at));
  if (const std::optional<Index> ability = sheet_.fieldAbility(at)) {
    explained.working = Working::NamedAbility;
    explained.parts.push_back(part({.kind = ruleset::RefKind::AbilityMod, .index = *ability}));
  }
  return explained;
}

Explanation Explainer::training(const SkillValue& value) const {
  const ruleset::Tier& tier = rules_.tiers[value.tier];
  Explanation explained{.term = Term::Training,
                        .name = tier.label,
                        .value = value.training,
                        .working = Working::FlatTraining,
                        .pointer = "/resolution/proficiencyTiers/" + std::to_string(value.tier)};
  if (tier.multiplier == 0 || !rules_.proficiencyBonus) return explained;
  explained.working = kTrainings.at(static_cast<std::size_t>(tier.round));
  explained.arguments = {text::numberText(tier.multiplier), std::to_string(tier.flat)};
  explained.parts.push_back(
      role(Term::Proficiency, sheet_.numbers().proficiency, *rules_.proficiencyBonus, "/resolution/proficiency/bonus"));
  return explained;
}

Explanation Explainer::skill(bool isSave, Index at) const {
  const ruleset::Skill& declared = (isSave ? rules_.saves : rules_.skills)[at];
  const SkillValue& value = (isSave ? sheet_.numbers().saves : sheet_.numbers().skills)[at];
  Explanation explained{
      .name = declared.label, .working = Working::Sum, .pointer = pointerOf(isSave ? "saves" : "skills", at)};
  auto& parts = explained.parts;
  if (declared.ability) parts.push_back(part({.kind = ruleset::RefKind::AbilityMod, .index = *declared.ability}));
  parts.push_back(training(value));
  if (value.bonus != 0) parts.push_back({.term = Term::FreeBonus, .value = value.bonus, .working = Working::Chosen});
  if (value.tier == 0 && declared.untrained.rule == ruleset::Untrained::Rule::Add) {
    const std::string owner = declared.ownsUntrained ? explained.pointer : pointerOf("sections", *declared.section);
    parts.push_back(role(Term::Untrained, value.untrained, declared.untrained.amount, owner + "/untrained"));
  }
  if (value.cap) {
    parts.push_back(role(Term::Cap, *value.cap, *declared.cap, explained.pointer + "/cap"));
    explained.working = Working::CappedSum;
    explained.arguments = {text::numberText(value.uncapped)};
  }
  return explained;
}

}  // namespace bombowa::engine
