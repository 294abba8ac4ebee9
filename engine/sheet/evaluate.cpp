#include "sheet/evaluate.h"

#include <algorithm>
#include <cmath>

#include "sheet/arithmetic.h"
#include "sheet/held_items.h"
#include "sheet/worn_scores.h"

namespace bombowa::engine {
namespace {

using ruleset::DerivedOp;
using ruleset::RefKind;
using ruleset::ValueRef;

double withoutNegativeZero(double number) { return number + 0.0; }

double modifierOf(const ruleset::AbilityModifier& rule, double score) {
  using Op = ruleset::AbilityModifier::Op;
  if (rule.op == Op::StepTable) return stepValue(rule.steps, score);
  return rule.op == Op::Identity ? score : std::floor((score - 10) / 2);
}

double trackReading(const Track& track, ruleset::TrackRead read) {
  if (track.hidden) return 0;
  switch (read) {
    case ruleset::TrackRead::Value: return track.value;
    case ruleset::TrackRead::Filled: return track.value - track.min;
    case ruleset::TrackRead::Remaining: return track.max - track.value;
    case ruleset::TrackRead::Penalty: return track.penalty;
  }
  return 0;
}

/// Reads value references, even while `numbers` is still being filled in.
class Reader {
 public:
  Reader(const Sources& sources, const Numbers& numbers)
      : rules_(sources.rules), build_(sources.build), live_(sources.live), numbers_(numbers) {}

  [[nodiscard]] bool askedForLive() const { return askedForLive_; }

  /// A call costs several times as much as one of these look-ups, so they are inlined into the loops over operands.
  [[gnu::always_inline]] double read(const ValueRef& ref) {
    switch (ref.kind) {
      case RefKind::Const: return ref.constant;
      case RefKind::Field: return build_.fields[ref.index].number;
      case RefKind::Derived: return numbers_.derived[ref.index];
      case RefKind::AbilityScore: return numbers_.abilities[ref.index].score;
      case RefKind::AbilityMod: return numbers_.abilities[ref.index].modifier;
      case RefKind::AbilityModFromField: return modifier(build_.fields[ref.index].ability);
      case RefKind::SkillMod: return numberOf(rules_.skills[ref.index], build_.skills[ref.index]);
      case RefKind::SaveMod: return numberOf(rules_.saves[ref.index], build_.saves[ref.index]);
      case RefKind::ListSum: return listSum(*ref.listSum);
      case RefKind::LivePool: return pool(ref.index);
      case RefKind::LiveTrack: return hasLive() ? trackReading(live_->tracks[ref.index], ref.read) : 0;
      case RefKind::ItemStat: return hasLive() ? readItemStat(live_->items, *ref.itemStat) : ref.itemStat->fallback;
    }
    return 0;
  }

  double proficiency() { return rules_.proficiencyBonus ? read(*rules_.proficiencyBonus) : 0; }

  /// Computes a skill or a save. Nothing that a skill reads may read a skill, so the recursion is one level deep.
  SkillValue skill(const ruleset::Skill& skill, const IndexedBuild::Training& training) {
    const auto& tier = rules_.tiers[training.tier];
    SkillValue value{.tier = training.tier, .ability = modifier(skill.ability), .bonus = training.bonus};
    value.training = rounded(tier.multiplier * proficiency(), tier.round) + tier.flat;
    if (training.tier == 0 && skill.untrained.rule == ruleset::Untrained::Rule::Add) {
      value.untrained = read(skill.untrained.amount);
    }
    value.uncapped = value.ability + value.training + value.bonus + value.untrained;
    if (skill.cap) value.cap = withoutNegativeZero(std::floor(read(*skill.cap)));
    value.number = value.cap ? smaller(value.uncapped, *value.cap) : value.uncapped;
    return value;
  }

  double sum(const std::vector<ValueRef>& refs) {
    return folded(refs, [](double left, double right) { return left + right; });
  }

  double derived(Index at) {
    const auto& derived = rules_.derived[at];
    switch (derived.op) {
      case DerivedOp::Sum: return sum(derived.of);
      case DerivedOp::Min: return folded(derived.of, smaller);
      case DerivedOp::Max: return folded(derived.of, larger);
      case DerivedOp::Multiply: return folded(derived.of, [](double left, double right) { return left * right; });
      case DerivedOp::Scale: return rounded(read(derived.of.front()) * derived.multiplier, derived.round);
      case DerivedOp::StepTable: return stepValue(derived.steps, read(derived.of.front()));
      case DerivedOp::EnumTable:
      case DerivedOp::WordsTable: break;
    }
    if (!derived.fromState) return build_.tableResults[at].front();
    const std::optional<Index> value = hasLive() ? live_->states[derived.source] : std::nullopt;
    return value ? build_.tableResults[at][*value] : derived.fallback;
  }

 private:
  bool hasLive() {
    askedForLive_ = true;
    return live_ != nullptr;
  }

  [[gnu::noinline]] double numberOf(const ruleset::Skill& rule, const IndexedBuild::Training& training) {
    return skill(rule, training).number;
  }

  template <class Combine>
  double folded(const std::vector<ValueRef>& refs, const Combine& combine) {
    double result = read(refs.front());
    for (std::size_t at = 1; at < refs.size(); ++at) result = combine(result, read(refs[at]));
    return result;
  }

  [[nodiscard]] double modifier(std::optional<Index> ability) const {
    return ability ? numbers_.abilities[*ability].modifier : 0;
  }

  double pool(Index declared) {
    const std::optional<Index> at = hasLive() ? live_->poolAt[declared] : std::nullopt;
    return at ? live_->pools[*at].value : 0;
  }

  [[nodiscard, gnu::noinline]] double listSum(const ruleset::ListSum& sum) const {
    const auto& rows = build_.lists[sum.list];
    if (rows.hidden) return 0;
    double total = 0;
    for (const auto& cells : rows.cells) total += termOf(rules_.lists[sum.list], sum, cells).value_or(0);
    return total;
  }

  const ruleset::Sheet& rules_;
  const IndexedBuild& build_;
  const LiveValues* live_;
  const Numbers& numbers_;
  bool askedForLive_ = false;
};

}  // namespace

Numbers evaluate(const Sources& sources) {
  const auto& [rules, build, live] = sources;
  Numbers numbers{.derived = std::vector<double>(rules.derived.size())};
  Reader reader(sources, numbers);
  const auto scored = [&](double score) {
    return AbilityValue{withoutNegativeZero(score), withoutNegativeZero(modifierOf(rules.abilityModifier, score))};
  };
  const auto deriveAll = [&] {
    for (Index at = 0; at < rules.derived.size(); ++at) numbers.derived[at] = withoutNegativeZero(reader.derived(at));
  };

  const std::vector<ScoreChange> changes = live != nullptr ? scoreChanges(live->items) : std::vector<ScoreChange>();
  for (Index at = 0; at < build.scores.size(); ++at) {
    numbers.abilities.push_back(scored(changedScore(rules, at, build.scores[at], changes)));
  }
  deriveAll();

  bool anyComputed = false;
  for (Index at = 0; at < rules.abilities.size(); ++at) {
    const auto& ability = rules.abilities[at];
    if (ability.value.empty()) continue;
    numbers.abilities[at] = scored(std::clamp(std::floor(reader.sum(ability.value)), ability.min, ability.max));
    anyComputed = true;
  }
  if (anyComputed) deriveAll();

  numbers.proficiency = reader.proficiency();
  for (Index at = 0; at < rules.skills.size(); ++at) {
    numbers.skills.push_back(reader.skill(rules.skills[at], build.skills[at]));
  }
  for (Index at = 0; at < rules.saves.size(); ++at) {
    numbers.saves.push_back(reader.skill(rules.saves[at], build.saves[at]));
  }
  numbers.readLive = reader.askedForLive() || !changes.empty();
  return numbers;
}

std::optional<double> termOf(const ruleset::List& list, const ruleset::ListSum& sum, const IndexedBuild::Cells& cells) {
  const auto holds = [&](Index column, const Scalar& wanted) {
    const Scalar* cell = cellOrDefault(list.columns[column], cells[column]);
    return cell != nullptr && *cell == wanted;
  };
  if (sum.onlyWhen && !holds(*sum.onlyWhen, true)) return std::nullopt;
  if (sum.where && !holds(sum.where->column, sum.where->equals)) return std::nullopt;
  return sum.column ? numberCell(list.columns[*sum.column], cells[*sum.column]) : 1;
}

double readRef(const Sources& sources, const Numbers& numbers, const ValueRef& ref) {
  return withoutNegativeZero(Reader(sources, numbers).read(ref));
}

}  // namespace bombowa::engine
