#include <algorithm>
#include <optional>
#include <vector>

#include "odds/odds.h"
#include "odds/pool_scores.h"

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
  PoolScores calm, exploding;
};

/// The chance of each face that the re-throw rule replaces, and of each face that it keeps.
struct FaceChances {
  double replaced = 0, kept = 0;
};

/// The score of some dice, by how many of them explode.
using Scores = std::vector<PoolScores>;

class PoolScore {
 public:
  PoolScore(const PoolPlan& plan, Scoring scoring) : plan_(&plan), scoring_(scoring) {}

  [[nodiscard]] PoolScores total() const {
    const Scores first = plan_->rethrowUntil ? rethrownUntil() : rethrownOnce();
    const Scores added = addedDice(first.size());
    PoolScores score;
    for (std::size_t explosions = 0; explosions < first.size(); ++explosions) {
      score.addSumOf(first[explosions], added[explosions], plan_->pairBonus());
    }
    return score;
  }

 private:
  [[nodiscard]] double faceChance() const { return 1.0 / plan_->rules->sides; }
  [[nodiscard]] double rethrowChance() const { return plan_->rethrowUpTo * faceChance(); }

  [[nodiscard]] FaceChances asThrown() const { return {.replaced = faceChance(), .kept = faceChance()}; }

  /// The score of the die at that position. A position past the pool's count is a die that an explosion added.
  [[nodiscard]] DieScore die(FaceChances chances, int position) const {
    const auto beforePush = [&](int face) -> double {
      if (!plan_->earlierFaces) return plan_->isRethrown(face) ? chances.replaced : chances.kept;
      return (*plan_->earlierFaces)[static_cast<std::size_t>(position)] == face ? 1 : 0;
    };
    double pushed = 0;
    for (int face = 1; plan_->pushes && face < plan_->target; ++face) {
      if (plan_->isPushed(face, position)) pushed += beforePush(face);
    }
    const bool isHunger = position < plan_->hunger;
    DieScore score;
    for (int face = 1; face <= plan_->rules->sides; ++face) {
      const auto value = scoring_(*plan_, face, position >= plan_->count);
      if (!value) continue;
      const PoolTraits traits{.unpaired = plan_->pairsUp(face),
                              .hungerHigh = isHunger && plan_->isMessy(face),
                              .hungerOne = isHunger && face == 1};
      const double stays = plan_->isPushed(face, position) ? 0 : beforePush(face);
      (plan_->explodes(face) ? score.exploding : score.calm).add(traits, *value, stays + (pushed * faceChance()));
    }
    return score;
  }

  /// Updates `score` for the die at that position. Only a push makes one ordinary die differ from the one before.
  const DieScore& next(std::optional<DieScore>& score, FaceChances chances, int position) const {
    if (!score || plan_->pushes) score = die(chances, position);
    return *score;
  }

  void addWithDie(Scores& into, const Scores& before, const DieScore& die) const {
    const int pairBonus = plan_->pairBonus();
    into.resize(std::max(into.size(), before.size() + (die.exploding.empty() ? 0 : 1)));
    for (std::size_t explosions = 0; explosions < before.size(); ++explosions) {
      into[explosions].addSumOf(before[explosions], die.calm, pairBonus);
      if (!die.exploding.empty()) into[explosions + 1].addSumOf(before[explosions], die.exploding, pairBonus);
    }
  }

  [[nodiscard]] Scores withDie(const Scores& before, const DieScore& die) const {
    Scores after;
    addWithDie(after, before, die);
    return after;
  }

  /// The scores of the hunger dice, which come first and are never thrown again.
  [[nodiscard]] Scores hungerDice() const {
    Scores scores{PoolScores::ofNoDice()};
    for (int thrown = 0; thrown < plan_->hunger; ++thrown) scores = withDie(scores, die(asThrown(), thrown));
    return scores;
  }

  /// The scores when a die is thrown again at most once, or never. No pool has more dice than there are re-throws, so
  /// the dice are independent.
  [[nodiscard]] Scores rethrownOnce() const {
    const double again = rethrowChance() * faceChance();
    std::optional<DieScore> each;
    Scores scores = hungerDice();
    for (int thrown = plan_->hunger; thrown < plan_->count; ++thrown) {
      scores = withDie(scores, next(each, {.replaced = again, .kept = again + faceChance()}, thrown));
    }
    return scores;
  }

  /// The scores when dice are thrown again until they show a kept face. While re-throws last, every die ends on a kept
  /// face. The die at which they run out ends on a replaced face, and later dice stay as they fell. The number of
  /// re-throws used says nothing else about the faces.
  [[nodiscard]] Scores rethrownUntil() const {
    const double again = rethrowChance();
    std::optional<DieScore> settled;
    std::optional<DieScore> untouched;

    Scores lasting = hungerDice();
    Scores runOut;
    // The chance that the dice so far used exactly that many re-throws.
    std::vector<double> used(kMostRethrows + 1);
    used.front() = 1;
    for (int thrown = plan_->hunger; thrown < plan_->count; ++thrown) {
      double stillLow = 0;
      for (double& chance : used) {
        stillLow += chance;
        chance = stillLow * (1 - again);
        stillLow *= again;
      }
      runOut = withDie(runOut, next(untouched, asThrown(), thrown));
      addWithDie(runOut, lasting, die({.replaced = stillLow / plan_->rethrowUpTo}, thrown));
      lasting = withDie(lasting, next(settled, {.kept = faceChance() / (1 - again)}, thrown));
    }

    double lasts = 0;
    for (const double chance : used) lasts += chance;
    addWithDie(runOut, lasting, {.calm = PoolScores::ofNoDice(lasts), .exploding = {}});
    return runOut;
  }

  /// The score of the dice that 0 to `cases` - 1 explosions bring, their own explosions included.
  [[nodiscard]] Scores addedDice(std::size_t cases) const {
    if (cases == 1) return {PoolScores::ofNoDice()};
    const DieScore each = die(asThrown(), plan_->count);
    // Raise the limit on added dice one at a time, from 0 to `pool.max`. Explosions beyond the limit add nothing.
    Scores owed{PoolScores::ofNoDice()};
    for (int room = 1; room <= plan_->rules->pool.max; ++room) {
      if (owed.size() < cases) owed.push_back(PoolScores{owed.back()});
      for (std::size_t dice = owed.size() - 1; dice > 0; --dice) {
        PoolScores raised;
        raised.addSumOf(owed[dice], each.exploding, plan_->pairBonus());
        raised.addSumOf(owed[dice - 1], each.calm, plan_->pairBonus());
        owed[dice] = std::move(raised);
      }
    }
    owed.resize(cases, PoolScores{owed.back()});
    return owed;
  }

  const PoolPlan* plan_;
  Scoring scoring_;
};

Verdict verdictWith(const PoolPlan& plan, PoolTraits traits, PoolTally tally) {
  tally.anyPair = traits.anyPair;
  tally.hungerHigh = traits.hungerHigh;
  tally.hungerOne = traits.hungerOne;
  return judge(plan, tally);
}

}  // namespace

Odds oddsOf(const PoolPlan& plan) {
  Odds odds;
  // Only a roll without a hit can botch, so those are counted by their low dice.
  const PoolScores noHit = plan.rules->botch ? PoolScore(plan, lowDiceWithoutHit).total() : PoolScores{};
  for (const PoolScores::Case& each : noHit.cases()) {
    each.score.forEach([&](int lowDice, double chance) {
      odds.add(verdictWith(plan, each.traits, {.anyHit = false, .lowDice = lowDice}), chance);
    });
  }

  const PoolScores leads = PoolScore(plan, lead).total();
  for (const PoolScores::Case& each : leads.cases()) {
    double noLead = 0;
    each.score.forEach([&](int hits, double chance) {
      if (hits > 0) {
        odds.add(verdictWith(plan, each.traits, {.lead = hits}), chance);
      } else {
        noLead += chance;
      }
    });
    constexpr double kRoundingError = 1e-13;
    const double others = noLead - noHit.massOf(each.traits);
    if (others > noLead * kRoundingError) odds.add(verdictWith(plan, each.traits, {}), others);
  }
  return odds.normalised();
}

}  // namespace bombowa::engine
