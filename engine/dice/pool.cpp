#include "dice/pool.h"

#include <algorithm>
#include <span>
#include <string>

#include "text/strings.h"

namespace bombowa::engine {
namespace {

int netSuccesses(const PoolPlan& plan, PoolTally tally) { return std::max(0, tally.lead) + plan.boughtSuccesses; }

bool enoughLowDice(const PoolPlan& plan, int lowDice) {
  const auto& botch = plan.rules->botch;
  return botch && lowDice > 0 && (!botch->halfOrMore || 2 * lowDice >= plan.count);
}

/// Throws again the dice that the re-throw rule covers, and returns how many faces it replaced.
int rethrow(std::vector<ThrownDie>& dice, const PoolPlan& plan, DiceSource& source) {
  int replaced = 0;
  for (ThrownDie& die : std::span{dice}.subspan(static_cast<std::size_t>(plan.hunger))) {
    while (replaced < kMostRethrows && plan.isRethrown(die.face) && (plan.rethrowUntil || die.earlierFaces.empty())) {
      die.earlierFaces.push_back(die.face);
      die.face = source.throwDie(die.sides);
      ++replaced;
    }
    if (!die.earlierFaces.empty()) die.marks.push_back(DieMark::Rethrown);
  }
  return replaced;
}

/// Throws again the dice that a push covers, and returns how many they are.
int pushDice(std::vector<ThrownDie>& dice, const PoolPlan& plan, DiceSource& source) {
  int pushed = 0;
  for (int position = 0; ThrownDie& die : dice) {
    if (!plan.isPushed(die.face, position++)) continue;
    if (die.earlierFaces.empty()) die.marks.push_back(DieMark::Rethrown);
    die.earlierFaces.push_back(die.face);
    die.face = source.throwDie(die.sides);
    ++pushed;
  }
  return pushed;
}

void explode(std::vector<ThrownDie>& dice, const PoolPlan& plan, DiceSource& source) {
  const int sides = plan.rules->sides;
  for (std::size_t index = 0; index < dice.size() && std::ssize(dice) < plan.count + plan.rules->pool.max; ++index) {
    if (!plan.explodes(dice[index].face)) continue;
    dice[index].marks.push_back(DieMark::Exploded);
    dice.push_back({.face = source.throwDie(sides), .sides = sides, .marks = {DieMark::Added}});
  }
}

PoolTally countAndMark(std::vector<ThrownDie>& dice, const PoolPlan& plan) {
  PoolTally tally{.anyHit = false};
  int position = 0;
  for (ThrownDie& die : dice) {
    const int hits = plan.hitsOf(die.face);
    tally.lead += hits;
    tally.anyHit = tally.anyHit || hits > 0;
    if (plan.isLow(die.face, position++ >= plan.count)) ++tally.lowDice;
    if (hits > 0) die.marks.push_back(DieMark::Hit);
    if (hits > 1) die.marks.push_back(DieMark::Doubled);
    if (plan.rules->exact && die.face == plan.target) die.marks.push_back(DieMark::Exact);
    if (plan.cancels(die.face)) {
      --tally.lead;
      die.marks.push_back(DieMark::Cancels);
    }
  }
  return tally;
}

void countPairs(std::vector<ThrownDie>& dice, const PoolPlan& plan, PoolTally& tally) {
  ThrownDie* single = nullptr;
  for (ThrownDie& die : dice) {
    if (!plan.pairsUp(die.face)) continue;
    if (single != nullptr) {
      single->marks.push_back(DieMark::Paired);
      die.marks.push_back(DieMark::Paired);
      tally.lead += plan.pairBonus();
      tally.anyPair = true;
    }
    single = single == nullptr ? &die : nullptr;
  }
}

void countHunger(std::vector<ThrownDie>& dice, const PoolPlan& plan, PoolTally& tally) {
  for (ThrownDie& die : std::span{dice}.first(static_cast<std::size_t>(plan.hunger))) {
    die.marks.push_back(DieMark::Hunger);
    die.label = plan.rules->hunger->label;
    tally.hungerHigh = tally.hungerHigh || plan.isMessy(die.face);
    tally.hungerOne = tally.hungerOne || die.face == 1;
  }
}

void noteHunger(const PoolPlan& plan, Roll& rolled) {
  if (plan.hunger == 0) return;
  rolled.notes.emplace_back("hunger", std::to_string(plan.hunger));
  rolled.notes.emplace_back("hungerLabel", plan.rules->hunger->label);
  if (rolled.verdict.shows(RollSign::Messy)) rolled.notes.emplace_back("messy", "true");
  if (rolled.verdict.shows(RollSign::Bestial)) rolled.notes.emplace_back("bestial", "true");
}

/// Labels each die with its group, and counts and notes the banes.
void sortIntoGroups(const PoolPlan& plan, Roll& rolled) {
  std::span<ThrownDie> rest{rolled.dice};
  std::vector<std::string> written;
  for (std::size_t at = 0; const int size : plan.groupSizes) {
    const ruleset::DicePool::Group& group = plan.rules->groups[at++];
    int banes = 0;
    for (ThrownDie& die : rest.first(static_cast<std::size_t>(size))) {
      die.label = group.label;
      if (!group.banes || die.face != 1) continue;
      die.marks.push_back(DieMark::Bane);
      ++banes;
    }
    rest = rest.subspan(static_cast<std::size_t>(size));
    rolled.groups.push_back(
        {.label = group.label, .dice = size, .banes = group.banes ? std::optional{banes} : std::nullopt});
    written.push_back(
        text::concat({group.label, ":", std::to_string(size), group.banes ? ":" + std::to_string(banes) : ""}));
  }
  if (!written.empty()) rolled.notes.emplace_back("groups", text::join(written, "|"));
}

auto countMarked(const std::vector<ThrownDie>& dice, DieMark mark) {
  return std::ranges::count_if(dice, [mark](const ThrownDie& die) { return std::ranges::contains(die.marks, mark); });
}

/// Marks as cancelled the lowest dice that lost all their hits. This is only for display: the rule cancels hits, not
/// dice.
void markCancelled(std::vector<ThrownDie>& dice, const PoolPlan& plan) {
  auto cancelling = countMarked(dice, DieMark::Cancels);
  for (int face = 1; face <= plan.rules->sides && cancelling > 0; ++face) {
    const int hits = plan.hitsOf(face);
    for (ThrownDie& die : dice) {
      if (die.face != face || hits == 0 || hits > cancelling) continue;
      die.marks.push_back(DieMark::Cancelled);
      cancelling -= hits;
    }
  }
}

void noteFace(std::string_view key, std::optional<int> face, const std::optional<ruleset::DicePool::FaceRule>& rule,
              CheckAttributes& notes) {
  if (face && rule && face != rule->from) notes.emplace_back(key, std::to_string(*face));
}

void notePlan(const PoolPlan& plan, CheckAttributes& notes) {
  notes.emplace_back("threshold", std::to_string(plan.target));
  if (plan.boughtSuccesses > 0) notes.emplace_back("auto", std::to_string(plan.boughtSuccesses));
  noteFace("explode", plan.explodeFrom, plan.rules->explode, notes);
  noteFace("double", plan.doubleFrom, plan.rules->doubles, notes);
  if (plan.stance != PoolPlan::Stance::None) {
    notes.emplace_back("compare", plan.stance == PoolPlan::Stance::Below ? "below" : "above");
  }
}

}  // namespace

int PoolPlan::hitsOf(int face) const {
  if (stance == Stance::None) {
    if (face < target) return 0;
    return doubleFrom && face >= *doubleFrom ? 2 : 1;
  }
  if (face == target) return rules->exact && rules->exact->counts ? 1 : 0;
  return (face < target) == (stance == Stance::Below) ? 1 : 0;
}

bool PoolPlan::isLow(int face, bool added) const {
  return rules->botch && face <= rules->botch->upTo && !(added && rules->botch->halfOrMore);
}

bool PoolPlan::isPushed(int face, int position) const {
  if (!pushes || face >= target) return false;
  if (face != 1) return true;
  for (std::size_t group = 0; group < groupSizes.size(); ++group) {
    position -= groupSizes[group];
    if (position < 0) return !rules->groups[group].banes;
  }
  return false;
}

Verdict judge(const PoolPlan& plan, PoolTally tally) {
  const int net = netSuccesses(plan, tally);
  Reading reading{.result = plainResult(net >= plan.difficulty),
                  .total = static_cast<double>(net),
                  .margin = static_cast<double>(net - plan.difficulty)};
  if (!tally.anyHit && enoughLowDice(plan, tally.lowDice)) {
    reading.result = CheckResult::CriticalFailure;
    reading.forced = Reading::Forced::Worst;
  } else if (succeeded(reading.result) && tally.anyPair) {
    reading.result = CheckResult::CriticalSuccess;
    reading.forced = Reading::Forced::Best;
  } else if (succeeded(reading.result) && net >= plan.rules->exceptional.value_or(net + 1)) {
    reading.result = CheckResult::CriticalSuccess;
  }
  Verdict verdict = verdictOf(reading, plan.outcomes);
  if (tally.hungerHigh && verdict.result == CheckResult::CriticalSuccess) verdict.show(RollSign::Messy);
  if (tally.hungerOne && !succeeded(verdict.result)) verdict.show(RollSign::Bestial);
  return verdict;
}

Roll roll(const PoolPlan& plan, DiceSource& source) {
  const ruleset::DicePool& rules = *plan.rules;
  Roll rolled;
  for (int die = 0; die < plan.count; ++die) {
    const int face =
        plan.earlierFaces ? (*plan.earlierFaces)[static_cast<std::size_t>(die)] : source.throwDie(rules.sides);
    rolled.dice.push_back({.face = face, .sides = rules.sides});
  }
  const int replaced = rethrow(rolled.dice, plan, source);
  if (plan.pushes) rolled.pushed = pushDice(rolled.dice, plan, source);
  explode(rolled.dice, plan, source);
  PoolTally tally = countAndMark(rolled.dice, plan);
  countPairs(rolled.dice, plan, tally);
  sortIntoGroups(plan, rolled);
  countHunger(rolled.dice, plan, tally);
  markCancelled(rolled.dice, plan);

  rolled.used = netSuccesses(plan, tally);
  rolled.total = rolled.used;
  rolled.verdict = judge(plan, tally);

  notePlan(plan, rolled.notes);
  noteHunger(plan, rolled);
  if (rolled.pushed) rolled.notes.emplace_back("pushed", std::to_string(*rolled.pushed));
  if (replaced > 0) rolled.notes.emplace_back("rerolled", std::to_string(replaced));
  if (rules.botch && rules.botch->halfOrMore && tally.anyHit && enoughLowDice(plan, tally.lowDice)) {
    rolled.notes.emplace_back("complication", "true");
  }
  if (const auto exact = countMarked(rolled.dice, DieMark::Exact); rules.exact && exact > 0) {
    rolled.notes.emplace_back("exact", std::to_string(exact));
    rolled.notes.emplace_back("exactLabel", rules.exact->label);
  }
  return rolled;
}

}  // namespace bombowa::engine
