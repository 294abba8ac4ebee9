#include <doctest/doctest.h>

#include <cmath>

#include "odds/odds.h"

// Compares the odds with real rolls: every possible throw of small random plans, and a sample for large ones.

namespace bombowa::engine {
namespace {

using ruleset::Band;
using ruleset::Outcomes;

/// Walks through every sequence of faces that a roller can ask for.
class EveryThrow final : public DiceSource {
 public:
  int throwDie(int sides) override {
    if (position_ == path_.size()) path_.push_back({.face = 1, .sides = sides});
    chance_ /= sides;
    return path_[position_++].face;
  }
  [[nodiscard]] double chance() const { return chance_; }
  bool next() {
    while (!path_.empty() && path_.back().face == path_.back().sides) path_.pop_back();
    if (path_.empty()) return false;
    ++path_.back().face;
    position_ = 0;
    chance_ = 1;
    return true;
  }

 private:
  struct Choice {
    int face, sides;
  };
  std::vector<Choice> path_;
  std::size_t position_ = 0;
  double chance_ = 1;
};

constexpr std::size_t kBands = 6;

std::vector<double> allChances(const Odds& odds) {
  std::vector<double> chances(odds.results.begin(), odds.results.end());
  for (std::size_t band = 0; band < kBands; ++band) chances.push_back(odds.ofBand(band));
  chances.insert(chances.end(), {odds.markedSuccess, odds.markedFailure});
  chances.append_range(odds.passingWith);
  chances.append_range(odds.failingWith);
  return chances;
}

/// Compares by ratio, so that a chance of 2^-100 must be right too, and an impossible one exactly 0.
template <class Plan>
void checkEveryThrow(const Plan& plan) {
  Odds counted;
  EveryThrow dice;
  do {
    const Verdict verdict = roll(plan, dice).verdict;
    counted.add(verdict, dice.chance());
  } while (dice.next());

  const auto expected = allChances(counted);
  const auto computed = allChances(oddsOf(plan));
  for (std::size_t index = 0; index < expected.size(); ++index) {
    CAPTURE(index);
    CAPTURE(computed[index]);
    CAPTURE(expected[index]);
    CHECK(std::abs(computed[index] - expected[index]) <= 1e-9 * expected[index]);
  }
}

template <class Plan>
void checkSample(const Plan& plan, Random& random) {
  constexpr int kThrows = 400;
  Odds counted;
  SeededDice dice(random);
  for (int each = 0; each < kThrows; ++each) counted.add(roll(plan, dice).verdict, 1.0 / kThrows);

  const auto seen = allChances(counted);
  const auto computed = allChances(oddsOf(plan));
  for (std::size_t index = 0; index < seen.size(); ++index) {
    const double chance = computed[index];
    const double slack = chance == 0 ? 0 : (4 * std::sqrt(chance * (1 - chance) / kThrows)) + (2.0 / kThrows);
    CAPTURE(index);
    CAPTURE(chance);
    CHECK(std::abs(seen[index] - chance) <= slack);
  }
}

bool coin(Random& random) { return random.below(2) == 0; }

std::optional<int> sometimes(Random& random, int low, int high) {
  return low <= high && coin(random) ? std::optional{random.between(low, high)} : std::nullopt;
}

/// Makes four outcome bands `step` apart around `middle`, and sometimes a band for each critical.
Outcomes bandsAround(int middle, int step, Outcomes::By by, Random& random) {
  Outcomes outcomes{.by = by};
  if (coin(random)) outcomes.bands.push_back({.on = Band::On::CriticalSuccess, .success = true});
  outcomes.bands.push_back({.atLeast = middle + step, .success = true, .critical = coin(random)});
  outcomes.bands.push_back({.atLeast = middle, .success = true});
  outcomes.bands.push_back({.atLeast = middle - step});
  outcomes.bands.push_back({.critical = coin(random)});
  if (coin(random)) outcomes.bands.push_back({.on = Band::On::CriticalFailure});
  return outcomes;
}

Outcomes marginBands(Random& random, int step = 1) { return bandsAround(0, step, Outcomes::By::Margin, random); }

ruleset::DicePool poolRules(int sides, int most, int target, Random& random) {
  ruleset::DicePool rules{.sides = sides, .pool = {.min = 0, .max = most}};
  rules.cancelUpTo = sometimes(random, 1, target - 1);
  if (const auto upTo = sometimes(random, 1, target - 1)) rules.botch = {.upTo = *upTo, .halfOrMore = coin(random)};
  rules.exceptional = sometimes(random, 1, most);
  if (coin(random)) rules.exact = {.counts = coin(random)};
  return rules;
}

ruleset::SymbolPool symbolRules(int mostFaces, Random& random) {
  ruleset::SymbolPool rules{.needed = random.between(1, 2), .criticalSuccess = 2, .criticalFailure = 3};
  rules.symbols.add({{.id = "hit"}, 1, std::nullopt});
  rules.symbols.add({{.id = "miss"}, 0, std::nullopt});
  rules.symbols.add({{.id = "star"}, std::nullopt, 0});
  rules.symbols.add({{.id = "skull"}, std::nullopt, 1});
  for (const char* id : {"a", "b", "c"}) {
    ruleset::SymbolPool::Die die{{.id = id}, {}};
    die.faces.resize(static_cast<std::size_t>(random.between(2, mostFaces)));
    for (auto& face : die.faces) {
      for (int symbols = random.between(0, 3); symbols > 0; --symbols) face.push_back(random.below(4));
    }
    rules.dice.add(die);
  }
  return rules;
}

TEST_CASE("odds of summed dice match every throw") {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    CAPTURE(round);
    ruleset::DiceSum rules{.count = random.between(1, 2), .sides = random.between(2, 5)};
    const int variety = random.between(0, 2);
    for (int face = 0; variety == 1 && face < rules.sides; ++face) rules.faces.push_back(random.between(-2, 4));
    if (variety == 2 && rules.count == 1) {
      // At most one face continues the chain, or the number of throws would double with each of the twenty dice.
      rules.openEnded = {.high = sometimes(random, rules.sides, rules.sides),
                         .low = sometimes(random, 1, rules.sides - 1)};
    }
    Outcomes outcomes = marginBands(random, 2);
    outcomes.naturalsShift = rules.count == 1 && coin(random);
    const bool twoSets = !rules.openEnded || rules.sides == 2;
    checkEveryThrow(SumPlan{
        .rules = &rules,
        .outcomes = coin(random) ? &outcomes : nullptr,
        .difficulty = rules.openEnded && coin(random) ? random.between(-20, 20) * rules.sides : random.between(0, 8),
        .modifier = random.between(-4, 4) / 2.0,
        .mode = static_cast<RollMode>(twoSets ? random.below(3) : 0),
        .naturals = static_cast<ruleset::DiceSum::Naturals>(rules.count == 1 ? random.below(4) : 0)});
  }
}

TEST_CASE("odds of a pool match every throw, with explosions, re-throws, cancelling and both botch rules") {
  Random random(2);
  for (int round = 0; round < 250; ++round) {
    CAPTURE(round);
    const int sides = random.between(2, 4);
    const int target = random.between(2, sides);
    const ruleset::DicePool rules = poolRules(sides, random.between(1, sides == 4 ? 2 : 3), target, random);
    const Outcomes outcomes = marginBands(random);
    checkEveryThrow(PoolPlan{.rules = &rules,
                             .outcomes = coin(random) ? &outcomes : nullptr,
                             .difficulty = random.between(1, 3),
                             .count = random.between(0, rules.pool.max),
                             .target = target,
                             .stance = static_cast<PoolPlan::Stance>(coin(random) ? 0 : random.below(3)),
                             .explodeFrom = sometimes(random, 2, sides),
                             .doubleFrom = sometimes(random, 2, sides),
                             .rethrowUpTo = sometimes(random, 1, sides - 1).value_or(0),
                             .boughtSuccesses = random.below(4) == 0 ? 1 : 0});
  }
}

TEST_CASE("odds of duality, a plot die, natural totals, shifts and no dice match every throw") {
  using PlotDie = ruleset::DiceSum::PlotDie;
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    CAPTURE(round);
    ruleset::DiceSum rules{.count = random.between(0, 2), .sides = random.between(2, 5)};
    if (rules.count == 2 && coin(random)) rules.duality = {.tieIsCritical = coin(random)};
    if (rules.count == 1 && coin(random)) rules.openEnded = {.high = rules.sides};
    if (rules.count > 0) {
      const int highest = rules.count * rules.sides;
      rules.naturalTotal.atLeast = sometimes(random, rules.count, highest);
      rules.naturalTotal.atMost = sometimes(random, rules.count, rules.naturalTotal.atLeast.value_or(highest + 1) - 1);
      rules.plotDie = PlotDie{.faces = {{.symbol = PlotDie::Symbol::Complication, .bonus = random.between(-3, 3)},
                                        {.bonus = 1},
                                        {.symbol = PlotDie::Symbol::Opportunity}}};
    }
    Outcomes outcomes = marginBands(random, 2);
    outcomes.naturalsShift = rules.count == 1 && coin(random);
    const bool twoSets = rules.count > 0 && !rules.duality && !rules.openEnded;
    checkEveryThrow(SumPlan{.rules = &rules,
                            .outcomes = coin(random) ? &outcomes : nullptr,
                            .difficulty = random.between(0, 8),
                            .modifier = static_cast<double>(random.between(-2, 4)),
                            .mode = static_cast<RollMode>(twoSets ? random.below(3) : 0),
                            .throwsPlotDie = rules.plotDie && coin(random),
                            .shift = random.between(-3, 3)});
  }
}

TEST_CASE("odds of pairs and hunger dice match every throw") {
  Random random(9);
  for (int round = 0; round < 250; ++round) {
    CAPTURE(round);
    const int sides = random.between(2, 4);
    const int target = random.between(2, sides);
    const auto explodeFrom = sometimes(random, 2, sides);
    ruleset::DicePool rules =
        poolRules(sides, explodeFrom && sides == 4 ? 2 : random.between(2, explodeFrom ? 3 : 4), target, random);
    if (round % 4 != 0) rules.pairs = {.from = random.between(target, sides), .successes = random.between(3, 5)};
    rules.hunger = {.max = rules.pool.max};
    const Outcomes outcomes = marginBands(random);
    const int count = random.between(1, rules.pool.max);
    checkEveryThrow(PoolPlan{.rules = &rules,
                             .outcomes = coin(random) ? &outcomes : nullptr,
                             .difficulty = random.between(1, 5),
                             .count = count,
                             .target = target,
                             .stance = static_cast<PoolPlan::Stance>(rules.pairs ? 0 : random.below(3)),
                             .explodeFrom = explodeFrom,
                             .rethrowUpTo = sometimes(random, 1, sides - 1).value_or(0),
                             .boughtSuccesses = random.below(4) == 0 ? 1 : 0,
                             .hunger = random.between(0, count)});
  }
}

TEST_CASE("odds of a push match every throw, of an earlier roll and of one still to be made") {
  Random random(10);
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    const int sides = random.between(2, 4);
    const int target = random.between(2, sides);
    ruleset::DicePool rules = poolRules(sides, 3, target, random);
    if (coin(random)) rules.pairs = {.from = sides, .successes = 4};
    PoolPlan plan{.rules = &rules,
                  .difficulty = random.between(1, 3),
                  .count = random.between(0, 3),
                  .target = target,
                  .pushes = true};
    if (coin(random)) {
      rules.groups = {{.banes = coin(random)}, {.banes = coin(random)}};
      const int first = random.between(0, plan.count);
      plan.groupSizes = {first, plan.count - first};
    }
    if (coin(random)) {
      plan.earlierFaces.emplace();
      for (int die = 0; die < plan.count; ++die) plan.earlierFaces->push_back(random.between(1, sides));
    } else {
      plan.rethrowUpTo = sometimes(random, 1, 1).value_or(0);
    }
    checkEveryThrow(plan);
  }
}

TEST_CASE("hunger dice and a push leave the odds exact when other dice are thrown again until they are kept") {
  ruleset::DicePool rules{.sides = 3, .pool = {.min = 0, .max = 2}, .botch = {{.upTo = 1}}, .hunger = {{.max = 1}}};
  PoolPlan plan{.rules = &rules, .count = 2, .target = 3, .rethrowUpTo = 1, .rethrowUntil = true, .hunger = 1};
  checkEveryThrow(plan);
  plan.hunger = 0;
  plan.count = 1;
  plan.pushes = true;
  checkEveryThrow(plan);
}

TEST_CASE("odds of a pool match every throw up to the hundredth re-throw, which its dice share") {
  // A 1 is kept only once the re-throws have run out, so every failure here comes from that limit.
  ruleset::DicePool rules{.sides = 2, .pool = {.min = 0, .max = 2}, .botch = {{.upTo = 1}}};
  PoolPlan plan{.rules = &rules, .difficulty = 2, .count = 2, .target = 2, .rethrowUpTo = 1, .rethrowUntil = true};
  checkEveryThrow(plan);
  CHECK(oddsOf(plan).of(CheckResult::CriticalFailure) == doctest::Approx(std::pow(0.5, 102)).scale(0));

  rules.sides = 3;
  rules.cancelUpTo = 1;
  plan.count = plan.difficulty = 1;
  plan.explodeFrom = 3;
  checkEveryThrow(plan);
}

TEST_CASE("odds of the highest dice match every throw") {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    ruleset::DiceHighest rules{
        .sides = random.between(2, 4), .keep = random.between(1, 3), .zeroDiceFail = coin(random)};
    if (coin(random)) rules.critical = {.count = random.between(2, 4), .face = random.between(2, rules.sides)};
    rules.dark = {.max = 2, .onlyLightDecides = coin(random)};
    const Outcomes outcomes = marginBands(random);
    checkEveryThrow(HighestPlan{.rules = &rules,
                                .outcomes = coin(random) ? &outcomes : nullptr,
                                .difficulty = random.between(1, rules.keep * rules.sides),
                                .light = random.between(0, 3),
                                .dark = random.between(0, rules.sides == 4 ? 1 : 2)});
  }
}

TEST_CASE("odds against a target match every throw, tens dice included") {
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    CAPTURE(round);
    const int tens = round < 4 ? (round % 2 * 2) - 1 : round == 4 ? 2 : 0;
    ruleset::RollAgainst rules{.count = tens == 0 ? random.between(1, 3) : 1, .sides = tens == 0 ? 5 : 100};
    rules.atLeast = round % 4 >= 2;
    const int most = rules.count * rules.sides;
    rules.criticalSuccess.push_back({.to = random.between(rules.count, most / 2)});
    rules.criticalFailure.push_back({.pastTarget = random.between(1, most / 2)});
    const Outcomes outcomes = coin(random) ? marginBands(random, 2) : bandsAround(2, 1, Outcomes::By::Fraction, random);
    checkEveryThrow(AgainstPlan{.rules = &rules,
                                .outcomes = coin(random) ? &outcomes : nullptr,
                                .target = static_cast<double>(random.between(1, most)),
                                .tens = tens});
  }
}

TEST_CASE("odds of a symbol pool match every throw, for the result and for each critical mark") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    CAPTURE(round);
    const ruleset::SymbolPool rules = symbolRules(4, random);
    const Outcomes outcomes = marginBands(random);
    SymbolPlan plan{.rules = &rules, .outcomes = coin(random) ? &outcomes : nullptr};
    for (int dice = random.between(0, 3); dice > 0; --dice) plan.dice.push_back(random.below(3));
    checkEveryThrow(plan);
  }
}

/// The difficulty at which the plan is nearest to an even chance, where a sample says the most.
template <class Plan>
int evenDifficulty(const Plan& plan, Random& random) {
  SeededDice dice(random);
  double sum = 0;
  for (int each = 0; each < 20; ++each) sum += roll(plan, dice).total;
  return std::max(1, static_cast<int>(sum / 20));
}

TEST_CASE("odds of large pools agree with the seeded roller, where the limits are often reached") {
  Random random(6);
  for (int round = 0; round < 16; ++round) {
    CAPTURE(round);
    const int sides = random.between(6, 20);
    const int target = random.between(2, sides);
    const ruleset::DicePool rules = poolRules(sides, random.between(8, 24), target, random);
    const Outcomes outcomes = marginBands(random, 2);
    PoolPlan plan{.rules = &rules,
                  .outcomes = &outcomes,
                  .count = random.between(rules.pool.max / 2, rules.pool.max),
                  .target = target,
                  .explodeFrom = sometimes(random, 2, sides),
                  .doubleFrom = sometimes(random, 2, sides),
                  .rethrowUpTo = sides - random.between(1, 3),
                  .rethrowUntil = round % 4 != 0};
    plan.difficulty = evenDifficulty(plan, random);
    checkSample(plan, random);
  }
}

TEST_CASE("odds of large sums, highest dice and symbol pools agree with the seeded roller") {
  Random random(7);
  for (int round = 0; round < 4; ++round) {
    CAPTURE(round);
    const Outcomes wide = marginBands(random, 150);
    const auto mode = static_cast<RollMode>(1 + (round % 2));
    const ruleset::DiceSum many{.count = 10, .sides = 1000};
    checkSample(SumPlan{.rules = &many, .outcomes = &wide, .difficulty = 5000, .mode = mode}, random);
    const ruleset::DiceSum open{.sides = 100, .openEnded = {{.high = 15 + (round * 20), .low = 10}}};
    checkSample(SumPlan{.rules = &open, .outcomes = &wide, .difficulty = 160, .mode = mode}, random);

    const Outcomes narrow = marginBands(random, 3);
    const ruleset::DiceHighest best{.sides = 100, .keep = 3, .critical = {{.count = 10, .face = 80 + round}}};
    checkSample(HighestPlan{.rules = &best, .outcomes = &narrow, .difficulty = 285, .light = 40}, random);

    const ruleset::SymbolPool symbols = symbolRules(20, random);
    SymbolPlan plan{.rules = &symbols, .outcomes = &narrow};
    for (int dice = 0; dice < 12; ++dice) plan.dice.push_back(random.below(3));
    checkSample(plan, random);
  }
}

TEST_CASE("a thousand bought dice still have odds") {
  const ruleset::DiceHighest rules{.sides = 100, .keep = 1};
  const Odds odds = oddsOf(HighestPlan{.rules = &rules, .difficulty = 100, .light = 1030});
  CHECK(odds.of(CheckResult::Failure) == doctest::Approx(std::pow(0.99, 1030)).scale(0).epsilon(1e-9));
}

}  // namespace
}  // namespace bombowa::engine
