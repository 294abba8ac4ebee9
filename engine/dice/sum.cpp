#include "dice/sum.h"

#include <algorithm>

#include "text/numbers.h"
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

  const int sign = set.dice.empty() ? 0 : plan.chainSign(set.dice.front().face);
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

using PlotDie = ruleset::DiceSum::PlotDie;

PlotDie::Face plotFaceOf(const SumPlan& plan, int face) {
  return face == 0 ? PlotDie::Face{} : plan.rules->plotDie->faces[static_cast<std::size_t>(face - 1)];
}

Reading::Forced forcedBy(const SumPlan& plan, const SumTally& tally) {
  const ruleset::DiceSum& rules = *plan.rules;
  const int ownTotal = rules.count == 1 ? tally.natural : tally.worth;
  const bool topCounts = plan.naturals == Naturals::Both || plan.naturals == Naturals::MaxOnly;
  const bool oneCounts = plan.naturals == Naturals::Both || plan.naturals == Naturals::MinOnly;
  if ((topCounts && tally.natural == rules.sides) || (tally.lead == RollSign::Tie && rules.duality->tieIsCritical) ||
      ownTotal >= rules.naturalTotal.atLeast.value_or(ownTotal + 1)) {
    return Reading::Forced::Best;
  }
  const bool fails = (oneCounts && tally.natural == 1) || ownTotal <= rules.naturalTotal.atMost.value_or(ownTotal - 1);
  return fails ? Reading::Forced::Worst : Reading::Forced::No;
}

/// Names the two dice of a roll, and notes and returns which of them leads.
RollSign compareDuality(const ruleset::DiceSum::Duality& duality, Roll& rolled) {
  ThrownDie& first = rolled.dice.front();
  ThrownDie& second = rolled.dice.back();
  first.label = duality.labels.front();
  second.label = duality.labels.back();
  if (first.face == second.face) {
    rolled.notes.emplace_back("duality", "tie");
    return RollSign::Tie;
  }
  ThrownDie& higher = first.face > second.face ? first : second;
  higher.marks.push_back(DieMark::Leads);
  rolled.notes.emplace_back("duality", higher.label);
  return &higher == &first ? RollSign::FirstLeads : RollSign::SecondLeads;
}

/// Adds the plot die to the roll, and returns its face.
int throwPlotDie(const SumPlan& plan, DiceSource& source, Roll& rolled) {
  const PlotDie& die = *plan.rules->plotDie;
  const int sides = static_cast<int>(die.faces.size());
  const int face = source.throwDie(sides);
  const auto [symbol, bonus] = plotFaceOf(plan, face);
  rolled.dice.push_back({.face = face, .sides = sides, .marks = {DieMark::Plot}, .worth = bonus, .label = die.label});
  rolled.plotBonus = bonus;
  rolled.notes.emplace_back("plotFace", std::to_string(face));
  if (symbol)
    rolled.notes.emplace_back("plotSymbol", symbol == PlotDie::Symbol::Complication ? "complication" : "opportunity");
  if (bonus != 0) rolled.notes.emplace_back("plotBonus", std::to_string(bonus));
  rolled.notes.emplace_back("plotLabel", die.label);
  return face;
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
  const auto [symbol, bonus] = plotFaceOf(plan, tally.plotFace);
  const double total = tally.worth + bonus + plan.modifier;
  Reading reading{.result = plainResult(total >= plan.difficulty),
                  .total = total,
                  .margin = total - plan.difficulty,
                  .forced = forcedBy(plan, tally),
                  .askedShift = plan.shift};
  if (reading.forced == Reading::Forced::Best) reading.result = CheckResult::CriticalSuccess;
  if (reading.forced == Reading::Forced::Worst) reading.result = CheckResult::CriticalFailure;
  if (tally.natural == plan.rules->sides) reading.shift = 1;
  if (tally.natural == 1) reading.shift = -1;

  Verdict verdict = verdictOf(reading, plan.outcomes);
  if (tally.lead) verdict.show(*tally.lead);
  if (symbol) verdict.show(symbol == PlotDie::Symbol::Complication ? RollSign::Complication : RollSign::Opportunity);
  return verdict;
}

Roll roll(const SumPlan& plan, DiceSource& source) {
  Set first = throwSet(plan, source);
  Set second = plan.mode == RollMode::Normal ? Set{} : throwSet(plan, source);
  const bool keepsSecond = (plan.mode == RollMode::Advantage && second.worth > first.worth) ||
                           (plan.mode == RollMode::Disadvantage && second.worth < first.worth);
  const Set& kept = keepsSecond ? second : first;
  SumTally tally{.worth = kept.worth, .natural = kept.dice.empty() ? 0 : kept.dice.front().face};

  Roll rolled;
  lay(first, keepsSecond ? DieMark::Dropped : DieMark::Kept, rolled);
  lay(second, keepsSecond ? DieMark::Kept : DieMark::Dropped, rolled);
  if (plan.rules->duality) tally.lead = compareDuality(*plan.rules->duality, rolled);
  if (plan.throwsPlotDie) tally.plotFace = throwPlotDie(plan, source, rolled);
  rolled.used = tally.worth;
  rolled.total = tally.worth + rolled.plotBonus + plan.modifier;
  rolled.mode = plan.mode;
  rolled.verdict = judge(plan, tally);
  if (rolled.verdict.shifted != 0) rolled.notes.emplace_back("shift", text::signedNumberText(rolled.verdict.shifted));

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
