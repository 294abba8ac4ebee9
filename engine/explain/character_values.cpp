// Fields, derived values, abilities, skills and saves.
#include <algorithm>
#include <array>

#include "explain/explain.h"
#include "explain/messages.h"
#include "sheet/display.h"
#include "sheet/followed_defaults.h"
#include "sheet/indexed_build.h"
#include "sheet/worn_scores.h"

namespace bombowa::engine {
namespace {

using ruleset::DerivedOp;

template <std::size_t N>
const Message<N>* byRounding(ruleset::Rounding rounding, const Message<N>& down, const Message<N>& up,
                             const Message<N>& nearest) {
  if (rounding == ruleset::Rounding::Nearest) return &nearest;
  return rounding == ruleset::Rounding::Up ? &up : &down;
}

Phrase foldOf(DerivedOp op) {
  if (op == DerivedOp::Min) return working::kMin;
  if (op == DerivedOp::Max) return working::kMax;
  return op == DerivedOp::Sum ? working::kSum : working::kMultiply;
}

/// If items change the ability, makes the explanation of its stored score the first part of a longer one.
Explanation withItemChanges(Explanation stored, const Sheet& sheet, Index ability) {
  Explanation explained{.label = stored.label, .working = working::kChangedByItems, .pointer = stored.pointer};
  for (const auto& [held, change] : scoreChanges(sheet.items())) {
    if (change->ability != ability) continue;
    Phrase how = change->set ? working::kItemSets : working::kItemAdds;
    if (change->max) how = working::kItemAddsUpTo(*change->max);
    explained.parts.push_back(
        {.label = held->entry->label, .value = change->set.value_or(change->add), .working = std::move(how)});
  }
  if (explained.parts.empty()) return stored;
  stored.value = sheet.ownScore(ability);
  explained.parts.insert(explained.parts.begin(), std::move(stored));
  return explained;
}

}  // namespace

// A blank sheet stores every default, so a stored value is not necessarily a chosen one.
Phrase Explainer::originOf(std::string_view kind, std::string_view id, bool isAdvanced) const {
  return followed_->contains(keyOf(kind, id)) && !isAdvanced ? working::kDefault : working::kChosen;
}

Explanation Explainer::field(Index at) const {
  const ruleset::Field& declared = rules_.fields[at];
  Explanation explained{.label = declared.label,
                        .value = valueText(declared, sheet_.field(at)),
                        .working = originOf("field", declared.id,
                                            character_.advances && character_.advances->fields.contains(declared.id)),
                        .pointer = pointerOf("fields", at)};
  if (!isParty_) return explained;
  const auto& fed = state_.rules->party->fromMembers;
  const auto rule = std::ranges::find(fed, at, &ruleset::Party::FromMembers::field);
  if (rule == fed.end()) return explained;

  explained.pointer = pointerOf("fromMembers", static_cast<Index>(rule - fed.begin()));
  explained.working = working::kMemberCount(declared.min, declared.max);
  if (!rule->sum) return explained;
  explained.working = working::kMemberSum(state_.rules->sheet.fields[*rule->sum].label, declared.min, declared.max);
  for (const Character& member : state_.characters) {
    explained.parts.push_back(Explainer(state_, member).part({.kind = ruleset::RefKind::Field, .index = *rule->sum}));
    explained.parts.back().label = member.name;
  }
  return explained;
}

Explanation Explainer::derived(Index at) const {
  const ruleset::Derived& declared = rules_.derived[at];
  Explanation explained{.label = declared.label, .pointer = pointerOf("derived", at)};
  if (declared.op == DerivedOp::EnumTable || declared.op == DerivedOp::WordsTable) {
    return lookUpInTable(at, std::move(explained));
  }
  if (declared.op == DerivedOp::StepTable) {
    noteStep(explained, declared.steps, sheet_.read(declared.of.front()));
    explained.parts.push_back(part(declared.of.front(), explained.pointer + "/from"));
  } else if (declared.op == DerivedOp::Scale) {
    explained.working = (*byRounding(declared.round, working::kScaleDown, working::kScaleUp, working::kScaleNearest))(
        shownText(declared.multiplier));
    explained.parts.push_back(part(declared.of.front(), explained.pointer + "/of"));
  } else {
    explained.working = foldOf(declared.op);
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
    explained.parts.push_back({.label = state.label,
                               .value = state.values[*held].label,
                               .working = working::kInPlay,
                               .pointer = pointerOf("live/states", declared.source)});
  }
  explained.working = entry ? working::kEntry(entry->key) : working::kNoEntry;
  return explained;
}

Explanation Explainer::score(Index at) const {
  const ruleset::Ability& declared = rules_.abilities[at];
  const bool isModifierToo = rules_.abilityModifier.op == ruleset::AbilityModifier::Op::Identity;
  Explanation explained{
      .label = isModifierToo ? declared.label : term::kScore(declared.label),
      .working =
          originOf("ability", declared.id, character_.advances && character_.advances->abilities.contains(declared.id)),
      .pointer = pointerOf("abilities", at)};
  if (declared.value.empty()) return withItemChanges(std::move(explained), sheet_, at);
  explained.working = working::kWholeSum(shownText(declared.min), shownText(declared.max));
  for (const ruleset::ValueRef& operand : declared.value) {
    explained.parts.push_back(part(operand, explained.pointer + "/value/" + std::to_string(explained.parts.size())));
  }
  return explained;
}

Explanation Explainer::modifier(Index at) const {
  using Op = ruleset::AbilityModifier::Op;
  const ruleset::AbilityModifier& rule = rules_.abilityModifier;
  if (rule.op == Op::Identity) return score(at);
  Explanation explained{.label = term::kModifier(rules_.abilities[at].label),
                        .working = working::kHalfMinusTen,
                        .pointer = "/resolution/abilityModifier",
                        .parts = {part({.kind = ruleset::RefKind::AbilityScore, .index = at})}};
  if (rule.op == Op::StepTable) noteStep(explained, rule.steps, sheet_.numbers().abilities[at].score);
  return explained;
}

Explanation Explainer::modifierFromField(Index at) const {
  Explanation explained{.label = term::kModifier(rules_.fields[at].label), .working = working::kNoAbility};
  explained.parts.push_back(field(at));
  if (const std::optional<Index> ability = sheet_.fieldAbility(at)) {
    explained.working = working::kNamedAbility;
    explained.parts.push_back(part({.kind = ruleset::RefKind::AbilityMod, .index = *ability}));
  }
  return explained;
}

Explanation Explainer::training(const SkillValue& value) const {
  const ruleset::Tier& tier = rules_.tiers[value.tier];
  Explanation explained{.label = term::kTraining(tier.label),
                        .value = value.training,
                        .working = working::kFlatTraining,
                        .pointer = "/resolution/proficiencyTiers/" + std::to_string(value.tier)};
  if (tier.multiplier == 0 || !rules_.proficiencyBonus) return explained;
  explained.working = (*byRounding(tier.round, working::kTrainingDown, working::kTrainingUp,
                                   working::kTrainingNearest))(shownText(tier.multiplier), std::to_string(tier.flat));
  explained.parts.push_back(role(term::kProficiency, sheet_.numbers().proficiency, *rules_.proficiencyBonus,
                                 "/resolution/proficiency/bonus"));
  return explained;
}

Explanation Explainer::skill(bool isSave, Index at) const {
  const ruleset::Skill& declared = (isSave ? rules_.saves : rules_.skills)[at];
  const SkillValue& value = (isSave ? sheet_.numbers().saves : sheet_.numbers().skills)[at];
  Explanation explained{
      .label = declared.label, .working = working::kSum, .pointer = pointerOf(isSave ? "saves" : "skills", at)};
  auto& parts = explained.parts;
  if (declared.ability) parts.push_back(part({.kind = ruleset::RefKind::AbilityMod, .index = *declared.ability}));
  parts.push_back(training(value));
  if (value.bonus != 0) parts.push_back({.label = term::kFreeBonus, .value = value.bonus, .working = working::kChosen});
  if (value.tier == 0 && declared.untrained.rule == ruleset::Untrained::Rule::Add) {
    const std::string owner = declared.ownsUntrained ? explained.pointer : pointerOf("sections", *declared.section);
    parts.push_back(role(term::kUntrained, value.untrained, declared.untrained.amount, owner + "/untrained"));
  }
  if (value.cap) {
    parts.push_back(role(term::kCap, *value.cap, *declared.cap, explained.pointer + "/cap"));
    explained.working = working::kCappedSum(shownText(value.uncapped));
  }
  return explained;
}

}  // namespace bombowa::engine
