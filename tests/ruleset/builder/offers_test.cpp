#include <doctest/doctest.h>

#include "ruleset/builder/every_step.h"

namespace bombowa::test {

TEST_CASE("an offer's range fits its target") {
  static constexpr Mistake kMistakes[] = {
      {"pool", R"("/sheet/builder/steps/8/pool": "gold")", "unknown-name"},
      {"id", R"("/sheet/builder/steps/8/offers/4/id": "debt")", "duplicate-id"},
      {"target", R"("/sheet/builder/steps/8/offers/4/target": {"field": "boats"})", "unknown-name"},
      {"min over max", R"("/sheet/builder/steps/8/offers/4/min": 3)", "above-limit", "/sheet/builder/steps/8/offers/4"},
      {"storage", R"("/sheet/builder/steps/8/offers/4/max": 6)", "out-of-range", "/sheet/builder/steps/8/offers/4"},
      {"fraction", R"("/sheet/builder/steps/8/offers/4/max": 1.5)", "not-integer", "/sheet/builder/steps/8/offers/4"},
      {"baseline above", R"("/sheet/builder/steps/8/offers/4/baseline": 3)", "above-limit"},
      {"baseline below", R"("/sheet/builder/steps/8/offers/3/baseline": 4)", "below-limit"},
      {"rating outside", R"("/sheet/builder/steps/8/offers/0/allowedRatings/2": 6)", "above-limit"},
      {"fraction of a rating", R"("/sheet/builder/steps/8/offers/0/allowedRatings/1": 2.5)", "not-integer"},
      {"rating twice", R"("/sheet/builder/steps/8/offers/0/allowedRatings/1": 1)", "repeated"},
      {"rating without a price", R"("/sheet/builder/steps/8/offers/0/cost": {"table": [[0, 0], [1, 1], [5, 9]]})",
       "unpriced-rating", "/sheet/builder/steps/8/offers/0/allowedRatings/1"},
      {"source", R"("/sheet/builder/steps/8/offers/5/exchange/from": {"ability": "wits"})", "unknown-name"},
      {"its own source", R"("/sheet/builder/steps/8/offers/5/exchange/from": {"ability": "grip"})", "self-reference"},
      {"floor", R"("/sheet/builder/steps/8/offers/5/exchange/floor": -1)", "out-of-range"},
  };
  checkErrors(everyStep(), kMistakes);
}

TEST_CASE("an offer's keys make one form") {
  static constexpr Mistake kMistakes[] = {
      {"decrease without a baseline", R"("/sheet/builder/steps/8/offers/1/direction": "decrease")", "missing-key",
       "/sheet/builder/steps/8/offers/1"},
      {"baseline without credit", R"x("/sheet/builder/steps/8/offers/2/credit": "(gone)")x", "needs-key",
       "/sheet/builder/steps/8/offers/2"},
      {"baseline below max", R"("/sheet/builder/steps/8/offers/2/baseline": 2)", "baseline",
       "/sheet/builder/steps/8/offers/2"},
      {"no credit limit", R"("/sheet/builder/pools/0/creditLimit": 0)", "no-credit-limit",
       "/sheet/builder/steps/8/offers/1"},
      {"a flaw shares its target", R"("/sheet/builder/steps/8/offers/4/target": {"field": "debt"})", "shared-target",
       "/sheet/builder/steps/8/offers/1"},
      {"a two-way offer shares its target", R"("/sheet/builder/steps/8/offers/0/target": {"field": "stride"})",
       "shared-target", "/sheet/builder/steps/8/offers/3"},
      {"credit both ways", R"("/sheet/builder/steps/8/offers/3/credit": true)", "conflicting-key"},
      {"credit and ownership", R"("/sheet/builder/steps/8/offers/4/credit": true)", "conflicting-key"},
      {"credit and exchange", R"("/sheet/builder/steps/8/offers/5/credit": true)", "conflicting-key"},
      {"ratings both ways", R"("/sheet/builder/steps/8/offers/3/allowedRatings": [5])", "conflicting-key"},
      {"ratings and ownership", R"("/sheet/builder/steps/8/offers/4/allowedRatings": [1])", "conflicting-key"},
      {"ratings and exchange", R"("/sheet/builder/steps/8/offers/5/allowedRatings": [1])", "conflicting-key"},
      {"ratings and a baseline", R"("/sheet/builder/steps/8/offers/2/allowedRatings": [1])", "conflicting-key"},
      {"ownership both ways", R"("/sheet/builder/steps/8/offers/3/effect": "ownership")", "conflicting-key"},
      {"ownership downwards", R"("/sheet/builder/steps/8/offers/4/direction": "decrease")", "conflicting-key",
       "/sheet/builder/steps/8/offers/4/effect"},
      {"ownership by exchange", R"("/sheet/builder/steps/8/offers/5/effect": "ownership")", "conflicting-key"},
      {"no cost", R"x("/sheet/builder/steps/8/offers/4/cost": "(gone)")x", "exactly-one"},
      {"exchange and cost", R"("/sheet/builder/steps/8/offers/5/cost": {"flat": 1})", "conflicting-key"},
      {"exchange and overrides", R"("/sheet/builder/steps/8/offers/5/overrides": [])", "conflicting-key",
       "/sheet/builder/steps/8/offers/5/cost"},
      {"exchange downwards", R"("/sheet/builder/steps/8/offers/5/direction": "decrease")", "conflicting-key"},
      {"exchange both ways", R"("/sheet/builder/steps/8/offers/5/direction": "both")", "conflicting-key"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("two plain offers share a target", R"("/sheet/builder/steps/8/offers/4/target": {"field": "wealth"})");
  checkAllowed("an increase has a baseline",
               R"("/sheet/builder/steps/8/offers/2/direction": "increase", "/sheet/builder/steps/8/offers/2/baseline":)"
               R"x( 1, "/sheet/builder/steps/8/offers/2/credit": "(gone)")x");
  checkAllowed("a decrease is spelt out", R"("/sheet/builder/steps/8/offers/2/direction": "decrease")");
}

TEST_CASE("prices rise, but for a flaw's") {
  static constexpr Mistake kMistakes[] = {
      {"flaw that costs", R"("/sheet/builder/steps/8/offers/1/cost/flat": 1)", "price-sign",
       "/sheet/builder/steps/8/offers/1"},
      {"purchase that earns", R"("/sheet/builder/steps/8/offers/4/cost/flat": -3)", "price-sign",
       "/sheet/builder/steps/8/offers/4"},
      {"free", R"("/sheet/builder/steps/8/offers/4/cost/flat": 0)", "price-sign", "/sheet/builder/steps/8/offers/4"},
      {"in an override", R"("/sheet/builder/steps/8/offers/0/overrides/0/cost": {"flat": -1})", "price-sign",
       "/sheet/builder/steps/8/offers/0"},
      {"flaw by rank", R"("/sheet/builder/steps/8/offers/1/cost": {"perRank": 1})", "price-sign",
       "/sheet/builder/steps/8/offers/1"},
      {"rank below 0", R"("/sheet/builder/steps/8/offers/0/min": -1)", "conflicting-key",
       "/sheet/builder/steps/8/offers/0"},
      {"free ranks", R"("/sheet/builder/steps/8/offers/0/cost/perRank": 0)", "out-of-range"},
      {"two sorts", R"("/sheet/builder/steps/8/offers/4/cost/perRank": 1)", "exactly-one",
       "/sheet/builder/steps/8/offers/4/cost"},
      {"ratings fall", R"("/sheet/builder/steps/8/offers/3/cost/table/2/0": 5)", "not-rising",
       "/sheet/builder/steps/8/offers/3"},
      {"fraction in a table", R"("/sheet/builder/steps/8/offers/4/cost": {"table": [[0, 0], [0.5, 1], [2, 2]]})",
       "not-integer", "/sheet/builder/steps/8/offers/4"},
      {"table past storage", R"("/sheet/builder/steps/8/offers/3/cost/table/-": [11, 9])", "out-of-range",
       "/sheet/builder/steps/8/offers/3"},
      {"prices stand still", R"("/sheet/builder/steps/8/offers/3/cost/table/2/1": 0)", "price-sign",
       "/sheet/builder/steps/8/offers/3"},
      {"a flaw's prices rise", R"("/sheet/builder/steps/8/offers/1/cost": {"table": [[0, 0], [1, 1], [3, 2]]})",
       "price-sign", "/sheet/builder/steps/8/offers/1"},
      {"min not listed", R"("/sheet/builder/steps/8/offers/3/min": 4)", "unpriced-rating",
       "/sheet/builder/steps/8/offers/3"},
      {"max not listed", R"("/sheet/builder/steps/8/offers/3/max": 7)", "unpriced-rating",
       "/sheet/builder/steps/8/offers/3"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("a flaw's prices fall", R"("/sheet/builder/steps/8/offers/1/cost": {"table": [[0, 0], [3, -2]]})");
}

}  // namespace bombowa::test
