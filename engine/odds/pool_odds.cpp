#include <algorithm>
#include <optional>

#include "odds/distribution.h"
#include "odds/odds.h"

// A pool's score is a sum over its dice, but the dice are not independent: they share one limit on re-throws and one on
// the dice that explosions add. So the first dice are summed separately for each number of explosions among them, and
// each sum is then combined with what that many explosions add.

namespace bombowa::engine {
namespace {

/// Returns what a face adds to the score, or nullopt to exclude every roll that shows the face.
using Scoring = std::optional<int> (*)(const PoolPlan& plan, int face, bool added);

std::optional<int> lead(const PoolPlan& plan, int face, bool /*added*/) {
  return plan.hitsOf(face) - (plan.cancels(face) ? 1 : 0);
}

std::optional<int> lowDiceWithoutHit(const PoolPlan& plan, int face, bool added) {
  if (plan.hitsOf(face) > 0) return std::nullopt;
  return plan.isLow(face, added) ? 1 : 0;
}

struct DieScore {
  Distribution calm, exploding;
};

/// The chance of each face that the re-throw rule replaces, and of each face that it keeps.
struct FaceChances {
  double replaced = 0, kept = 0;
};

/// The score of some dice, by how many of them explode.
using Scores = std::vector<Distribution>;

class PoolScore {
 public:
  PoolScore(const PoolPlan& plan, Scoring scoring) : plan_(&plan), scoring_(scoring) {}

  [[nodiscard]] Distribution total() const {
    const Scores first = plan_->rethrowUntil ? rethrownUntil() : rethrownOnce();
    const Scores added = addedDice(first.size());
    Distribution score;
    for (std::size_t explosions = 0; explosions < first.size(); ++explosions) {
      score.addSumOf(first[explosions], added[explosions]);
    }
    return score;
  }

 private:
  [[nodiscard]] double faceChance() const { return 1.0 / plan_->rules->sides; }
  [[nodiscard]] double rethrowChance() const { return plan_->rethrowUpTo * faceChance(); }

  [[nodiscard]] DieScore die(FaceChances chances, bool added = false) const {
    DieScore score;
    for (int face = 1; face <= plan_->rules->sides; ++face) {
      const auto value = scoring_(*plan_, face, added);
      if (!value) continue;
      Distribution& side = plan_->explodes(face) ? score.exploding : score.calm;
      side.add(*value, plan_->isRethrown(face) ? chances.replaced : chances.kept);
    }
    return score;
  }

  static void addWithDie(Scores& into, const Scores& before, const DieScore& die) {
    into.resize(std::max(into.size(), before.size() + (die.exploding.empty() ? 0 : 1)));
    for (std::size_t explosions = 0; explosions < before.size(); ++explosions) {
      into[explosions].addSumOf(before[explosions], die.calm);
      if (!die.exploding.empty()) into[explosions + 1].addSumOf(before[explosions], die.exploding);
    }
  }

  static Scores withDie(const Scores& before, const DieScore& die) {
    Scores after;
    addWithDie(after, before, die);
    return after;
  }

  /// The scores when a die is thrown again at most once, or never. No pool has more dice than there are re-throws, so
  /// the dice are independent.
  [[nodiscard]] Scores rethrownOnce() const {
    const double again = rethrowChance() * faceChance();
    const DieScore each = die({.replaced = again, .kept = again + faceChance()});
    Scores scores{Distribution::certain(0)};
    for (int thrown = 0; thrown < plan_->count; ++thrown) scores = withDie(scores, each);
    return scores;
  }

  /// The scores when dice are thrown again until they show a kept face. While re-throws last, every die ends on a kept
  /// face. The die at which they run out ends on a replaced face, and later dice stay as they fell. The number of
  /// re-throws used says nothing else about the faces.
  [[nodiscard]] Scores rethrownUntil() const {
    const double again = rethrowChance();
    const DieScore settled = die({.kept = faceChance() / (1 - again)});
    const DieScore untouched = die({.replaced = faceChance(), .kept = faceChance()});

    Scores lasting{Distribution::certain(0)};
    Scores runOut;
    // The chance that the dice so far used exactly that many re-throws.
    std::vector<double> used(kMostRethrows + 1);
    used.front() = 1;
    for (int thrown = 0; thrown < plan_->count; ++thrown) {
      double stillLow = 0;
      for (double& chance : used) {
        stillLow += chance;
        chance = stillLow * (1 - again);
        stillLow *= again;
      }
      runOut = withDie(runOut, untouched);
      addWithDie(runOut, lasting, die({.replaced = stillLow / plan_->rethrowUpTo}));
      lasting = withDie(lasting, settled);
    }

    double lasts = 0;
    for (const double chance : used) lasts += chance;
    addWithDie(runOut, lasting, {.calm = Distribution::single(0, lasts), .exploding = {}});
    return runOut;
  }

  /// The score of the dice that 0 to `cases` - 1 explosions bring, their own explosions included.
  [[nodiscard]] Scores addedDice(std::size_t cases) const {
    const DieScore each = die({.replaced = faceChance(), .kept = faceChance()}, true);
    // Raise the limit on added dice one at a time, from 0 to `pool.max`. Explosions beyond the limit add nothing.
    Scores owed{Distribution::certain(0)};
    for (int room = 1; room <= plan_->rules->pool.max && cases > 1; ++room) {
      if (owed.size() < cases) owed.push_back(Distribution{owed.back()});
      for (std::size_t dice = owed.size() - 1; dice > 0; --dice) {
        owed[dice] = sumOf(owed[dice], each.exploding);
        owed[dice].addSumOf(owed[dice - 1], each.calm);
      }
    }
    owed.resize(cases, Distribution{owed.back()});
    return owed;
  }

  const PoolPlan* plan_;
  Scoring scoring_;
};

}  // namespace

Odds oddsOf(const PoolPlan& plan) {
  Odds odds;
  double noLead = 0;
  PoolScore(plan, lead).total().forEach([&](int hits, double chance) {
    if (hits > 0) {
      odds.add(judge(plan, {.lead = hits}), chance);
    } else {
      noLead += chance;
    }
  });

  // Only a roll without a hit can botch, so those are counted again by their low dice.
  const Distribution noHit = plan.rules->botch ? PoolScore(plan, lowDiceWithoutHit).total() : Distribution{};
  noHit.forEach(
      [&](int lowDice, double chance) { odds.add(judge(plan, {.anyHit = false, .lowDice = lowDice}), chance); });

  constexpr double kRoundingError = 1e-13;
  const double others = noLead - noHit.mass();
  if (others > noLead * kRoundingError) odds.add(judge(plan, {}), others);
  return odds.normalised();
}

}  // namespace bombowa::engine
