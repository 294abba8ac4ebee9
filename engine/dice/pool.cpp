#include "dice/pool.h"

#include <algorithm>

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
  for (ThrownDie& die : dice) {
    while (replaced < kMostRethrows && plan.isRethrown(die.face) && (plan.rethrowUntil || die.earlierFaces.empty())) {
      die.earlierFaces.push_back(die.face);
      die.face = source.throwDie(die.sides);
      ++replaced;
    }
    if (!die.earlierFaces.empty()) die.marks.push_back(DieMark::Rethrown);
  }
  return replaced;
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

Verdict judge(const PoolPlan& plan, PoolTally tally) {
  const int net = netSuccesses(plan, tally);
  Reading reading{.result = plainResult(net >= plan.difficulty),
                  .total = static_cast<double>(net),
                  .margin = static_cast<double>(net - plan.difficulty)};
  if (!tally.anyHit && enoughLowDice(plan, tally.lowDice)) {
    reading.result = CheckResult::CriticalFailure;
    reading.forced = Reading::Forced::Worst;
  } else if (succeeded(reading.result) && net >= plan.rules->exceptional.value_or(net + 1)) {
    reading.result = CheckResult::CriticalSuccess;
  }
  return verdictOf(reading, plan.outcomes);
}

Roll roll(const PoolPlan& plan, DiceSource& source) {
  const ruleset::DicePool& rules = *plan.rules;
  Roll rolled;
  for (int die = 0; die < plan.count; ++die) {
    rolled.dice.push_back({.face = source.throwDie(rules.sides), .sides = rules.sides});
  }
  const int replaced = rethrow(rolled.dice, plan, source);
  explode(rolled.dice, plan, source);
  const PoolTally tally = countAndMark(rolled.dice, plan);
  markCancelled(rolled.dice, plan);

  rolled.used = netSuccesses(plan, tally);
  rolled.total = rolled.used;
  rolled.verdict = judge(plan, tally);

  notePlan(plan, rolled.notes);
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
