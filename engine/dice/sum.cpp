#include "dice/sum.h"

#include <algorithm>

#include "text/strings.h"

namespace bombowa::engine {
namespace {

using Naturals = ruleset::DiceSum::Naturals;

struct Set {
  std::vector<ThrownDie> dice;
  int worth = 0;
};

int throwInto(Set& set, int sign, const SumPlan& plan, DiceSource& source) {
  ThrownDie die{.face = source.throwDie(plan.rules->sides), .sides = plan.rules->sides};
  if (!plan.rules->faces.empty()) die.worth = plan.worthOf(die.face);
  if (sign < 0) die.marks.push_back(DieMark::Subtracted);
  set.worth += sign * plan.worthOf(die.face);
  return set.dice.emplace_back(std::move(die)).face;
}

Set throwSet(const SumPlan& plan, DiceSource& source) {
  Set set;
  for (int die = 0; die < plan.rules->count; ++die) throwInto(set, 1, plan, source);

  const int sign = plan.chainSign(set.dice.front().face);
  bool goesOn = sign != 0;
  while (goesOn && std::ssize(set.dice) < kLongestSet) {
    set.dice.back().marks.push_back(DieMark::Exploded);
    goesOn = plan.lengthensChain(throwInto(set, sign, plan, source));
    set.dice.back().marks.push_back(DieMark::Added);
  }
  return set;
}

void lay(Set& set, DieMark mark, Roll& rolled) {
  for (ThrownDie& die : set.dice) {
    die.marks.push_back(mark);
    rolled.dice.push_back(std::move(die));
  }
}

}  // namespace

int SumPlan::worthOf(int face) const {
  return rules->faces.empty() ? face : rules->faces[static_cast<std::size_t>(face - 1)];
}

int SumPlan::chainSign(int face) const {
  if (lengthensChain(face)) return 1;
  return rules->openEnded && face <= rules->openEnded->low.value_or(0) ? -1 : 0;
}

bool SumPlan::lengthensChain(int face) const {
  return rules->openEnded && face >= rules->openEnded->high.value_or(rules->sides + 1);
}

Verdict judge(const SumPlan& plan, SumTally tally) {
  const double total = tally.worth + plan.modifier;
  Reading reading{.result = plainResult(total >= plan.difficulty), .total = total, .margin = total - plan.difficulty};
  if (tally.natural == plan.rules->sides) {
    reading.shift = 1;
    if (plan.naturals == Naturals::Both || plan.naturals == Naturals::MaxOnly) {
      reading.result = CheckResult::CriticalSuccess;
      reading.forced = Reading::Forced::Best;
    }
  } else if (tally.natural == 1) {
    reading.shift = -1;
    if (plan.naturals == Naturals::Both || plan.naturals == Naturals::MinOnly) {
      reading.result = CheckResult::CriticalFailure;
      reading.forced = Reading::Forced::Worst;
    }
  }
  return verdictOf(reading, plan.outcomes);
}

Roll roll(const SumPlan& plan, DiceSource& source) {
  Set first = throwSet(plan, source);
  Set second = plan.mode == RollMode::Normal ? Set{} : throwSet(plan, source);
  const bool keepsSecond = (plan.mode == RollMode::Advantage && second.worth > first.worth) ||
                           (plan.mode == RollMode::Disadvantage && second.worth < first.worth);
  const Set& kept = keepsSecond ? second : first;
  const SumTally tally{.worth = kept.worth, .natural = kept.dice.front().face};

  Roll rolled;
  lay(first, keepsSecond ? DieMark::Dropped : DieMark::Kept, rolled);
  lay(second, keepsSecond ? DieMark::Kept : DieMark::Dropped, rolled);
  rolled.used = tally.worth;
  rolled.total = tally.worth + plan.modifier;
  rolled.mode = plan.mode;
  rolled.verdict = judge(plan, tally);

  std::vector<std::string> faces;
  faces.reserve(plan.rules->faces.size());
  for (const int worth : plan.rules->faces) faces.push_back(std::to_string(worth));
  if (!faces.empty()) rolled.notes.emplace_back("faces", text::join(faces, "|"));
  if (std::ranges::contains(plan.rules->unmodified, tally.natural)) {
    rolled.notes.emplace_back("unmodified", std::to_string(tally.natural));
  }
  return rolled;
}

}  // namespace bombowa::engine
