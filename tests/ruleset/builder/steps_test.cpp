#include <doctest/doctest.h>

#include "ruleset/builder/every_step.h"

namespace bombowa::test {

TEST_CASE("a catalog step suits its catalog") {
  static constexpr Mistake kMistakes[] = {
      {"unknown", R"("/sheet/builder/steps/1/catalog": "people")", "unknown-name"},
      {"of items", R"("/sheet/builder/steps/1/catalog": "tools")", "wrong-catalog"},
      {"min over max", R"("/sheet/builder/steps/6/min": 5)", "above-limit"},
      {"min over the default max", R"("/sheet/builder/steps/1/min": 2)", "above-limit"},
      {"field", R"("/sheet/builder/steps/1/field": "purse")", "wrong-field-type"},
      {"unknown filter", R"("/sheet/builder/steps/6/filters/colour": "red")", "unknown-name"},
      {"number for a word", R"("/sheet/builder/steps/6/filters/school": [1, 2])", "wrong-comparison"},
      {"word for a number", R"("/sheet/builder/steps/6/filters/circle": "one")", "wrong-comparison"},
      {"within itself", R"("/sheet/builder/steps/6/within/step": "charms")", "builder-step"},
      {"within a form", R"("/sheet/builder/steps/6/within/step": "basics")", "builder-step"},
      {"within by number", R"("/sheet/builder/steps/6/within/filter": "circle")", "wrong-filter-type"},
      {"upTo by word", R"("/sheet/builder/steps/6/upTo/filter": "school")", "wrong-filter-type"},
      {"cost by word", R"("/sheet/builder/steps/6/cost/filter": "school")", "wrong-filter-type"},
      {"pyramid by word", R"("/sheet/builder/steps/6/quotaBelow/filter": "school")", "wrong-filter-type",
       "/sheet/builder/steps/6/quotaBelow"},
      {"per by number", R"("/sheet/builder/steps/6/upTo/per/filter": "circle")", "wrong-filter-type"},
      {"prefix", R"("/sheet/builder/steps/6/upTo/per/prefix": "lore_")", "unknown-name"},
      {"no stamps", R"("/sheet/builder/steps/6/stamp": {})", "too-few"},
      {"stamp's column", R"("/sheet/builder/steps/6/stamp/colour": "red")", "unknown-name"},
      {"stamp without feeds", R"("/sheet/builder/steps/1/stamp": {"name": "x", "ready": true})", "no-feeds", "+/name"},
      {"fromWithin alone", R"x("/sheet/builder/steps/6/within": "(gone)")x", "needs-key",
       "/sheet/builder/steps/6/stamp/taught_by"},
      {"fromWithin's filter", R"("/sheet/builder/steps/6/stamp/taught_by/fromWithin": "school")", "unknown-name"},
      {"quota's filter", R"("/sheet/builder/steps/6/quotas/0/filter": "colour")", "unknown-name",
       "/sheet/builder/steps/6/quotas/0"},
      {"quota's value", R"("/sheet/builder/steps/6/quotas/0/value": 1)", "wrong-comparison",
       "/sheet/builder/steps/6/quotas/0"},
      {"quota's min", R"("/sheet/builder/steps/6/quotas/0/min": 4)", "above-limit", "/sheet/builder/steps/6/quotas/0"},
      {"quota's max", R"("/sheet/builder/steps/6/quotas/0/max": 5)", "above-limit", "/sheet/builder/steps/6/quotas/0"},
      {"distinctBy", R"("/sheet/builder/steps/6/distinctBy": "colour")", "unknown-name"},
      {"cost alone", R"("/sheet/builder/steps/1/cost": 1)", "needs-key"},
      {"pool alone", R"("/sheet/builder/steps/1/pool": "coin")", "needs-key"},
      {"unknown pool", R"("/sheet/builder/steps/6/pool": "gold")", "unknown-name"},
      {"before nothing", R"("/sheet/builder/steps/6/reads/before": "later")", "unknown-name"},
      {"before the first", R"("/sheet/builder/steps/6/reads/before": "basics")", "builder-step"},
      {"takesAll and countFrom",
       R"("/sheet/builder/steps/1/countFrom": {"const": 1}, "/sheet/builder/steps/1/takesAll": true)",
       "conflicting-key"},
      {"takesAll and a price",
       R"("/sheet/builder/steps/1/pool": "coin", "/sheet/builder/steps/1/cost": 1, )"
       R"("/sheet/builder/steps/1/takesAll": true)",
       "conflicting-key"},
      {"takesAll and quotas",
       R"("/sheet/builder/steps/1/quotas": [{"filter": "elder", "value": "x", "min": 0, "max": 1}], )"
       R"("/sheet/builder/steps/1/takesAll": true)",
       "conflicting-key"},
      {"takesAll and distinctBy",
       R"("/sheet/builder/steps/1/distinctBy": "elder", "/sheet/builder/steps/1/takesAll": true)", "conflicting-key"},
      {"takesAll and quotaBelow",
       R"("/sheet/builder/steps/-": {"id": "more", "label": "More", "kind": "catalog", "catalog": "tongues", )"
       R"("takesAll": true, "quotaBelow": {"filter": "age"}})",
       "conflicting-key", "/sheet/builder/steps/13/quotaBelow"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("takesAll", R"("/sheet/builder/steps/1/takesAll": true)");
  checkAllowed("an enum receives the name",
               R"("/sheet/builder/steps/1/field": "caste", "/sheet/builder/steps/8/offers/0/overrides": [])");
  checkAllowed("the parent's label", R"("/sheet/builder/steps/6/stamp/taught_by/fromWithin": "label")");
}

TEST_CASE("a fields step refers only to its own fields") {
  static constexpr Mistake kMistakes[] = {
      {"unknown", R"("/sheet/builder/steps/0/fields/0": "rnak")", "unknown-name"},
      {"unknown, and named again", R"("/sheet/builder/steps/0/fields/1": "hoem")", "unknown-name"},
      {"optional", R"("/sheet/builder/steps/0/optional/0": "fame")", "not-in-step"},
      {"unanswered", R"("/sheet/builder/steps/0/unansweredAtDefault/0": "sight")", "not-in-step"},
      {"shownWhen", R"("/sheet/builder/steps/0/shownWhen/fame": {"const": 1})", "not-in-step"},
      {"total", R"("/sheet/builder/steps/0/total/fields/0": "fame")", "not-in-step"},
      {"no default", R"("/sheet/builder/steps/0/unansweredAtDefault/0": "sworn")", "no-default"},
      {"total of text", R"("/sheet/builder/steps/0/total/fields/0": "home")", "wrong-field-type"},
      {"total twice", R"("/sheet/builder/steps/0/total/fields/1": "reach_river")", "repeated"},
  };
  checkErrors(everyStep(), kMistakes);
}

TEST_CASE("each method of an abilities step fits every score") {
  static constexpr Mistake kMistakes[] = {
      {"unknown", R"("/sheet/builder/steps/2/abilities/1": "wits")", "unknown-name"},
      {"twice", R"("/sheet/builder/steps/2/abilities/1": "grip")", "repeated"},
      {"no method", R"("/sheet/builder/steps/2/methods": {})", "at-least-one"},
      {"default", R"x("/sheet/builder/steps/2/methods/pointBuy": "(gone)")x", "not-in-step",
       "/sheet/builder/steps/2/default"},
      {"skipped score", R"("/sheet/builder/steps/2/methods/pointBuy/costs/2/0": 7)", "not-rising",
       "/sheet/builder/steps/2/methods/pointBuy/costs/2"},
      {"falling cost", R"("/sheet/builder/steps/2/methods/pointBuy/costs/2/1": 0)", "not-rising",
       "/sheet/builder/steps/2/methods/pointBuy/costs/2"},
      {"score out of bounds", R"("/sheet/builder/steps/2/methods/pointBuy/costs": [[10, 0], [11, 4]])", "out-of-range",
       "+/1"},
      {"budget", R"("/sheet/builder/steps/2/methods/pointBuy/budget": 9)", "above-limit"},
      {"array's length", R"("/sheet/builder/steps/2/methods/standardArray": [4])", "wrong-count"},
      {"array's value", R"("/sheet/builder/steps/2/methods/standardArray/0": 11)", "out-of-range"},
      {"keeps too many", R"("/sheet/builder/steps/2/methods/roll/count": 1)", "above-limit",
       "/sheet/builder/steps/2/methods/roll"},
      {"rolls too high", R"("/sheet/builder/steps/2/methods/roll/sides": 6)", "out-of-range",
       "/sheet/builder/steps/2/methods/roll"},
      {"outside the step", R"("/sheet/builder/steps/2/methods/rolls/1/abilities/0": "luck")", "not-in-step"},
      {"rolled twice", R"("/sheet/builder/steps/2/methods/rolls/1/abilities/0": "grip")", "repeated"},
      {"not rolled", R"x("/sheet/builder/steps/2/methods/rolls/1": "(gone)")x", "unrolled-ability",
       "/sheet/builder/steps/2/methods/rolls"},
      {"group keeps too many", R"("/sheet/builder/steps/2/methods/rolls/0/dice/keep": 3)", "above-limit",
       "/sheet/builder/steps/2/methods/rolls/0/dice"},
      {"typed range", R"("/sheet/builder/steps/2/methods/manual/min": 7)", "above-limit",
       "/sheet/builder/steps/2/methods/manual"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("whole budget", R"("/sheet/builder/steps/2/methods/pointBuy/budget": 8)");
  checkAllowed(
      "all that are not computed",
      R"x("/sheet/builder/steps/2/abilities": "(gone)", "/sheet/builder/steps/2/methods/standardArray/-": 1, )x"
      R"("/sheet/builder/steps/2/methods/rolls/1/abilities/-": "luck")");
}

TEST_CASE("an allocate step's groups have points, and bounds that their targets can hold") {
  static constexpr Mistake kMistakes[] = {
      {"id", R"("/sheet/builder/steps/5/groups/1/id": "body")", "duplicate-id"},
      {"priorities", R"("/sheet/builder/steps/5/priorities": [3])", "wrong-count"},
      {"both", R"("/sheet/builder/steps/5/groups/0/budget": {"const": 2})", "conflicting-key",
       "/sheet/builder/steps/5/groups/0"},
      {"neither", R"x("/sheet/builder/steps/5/priorities": "(gone)")x", "missing-key",
       "/sheet/builder/steps/5/groups/0"},
      {"min over max", R"("/sheet/builder/steps/5/groups/0/min": 2, "/sheet/builder/steps/5/groups/0/max": 1)",
       "above-limit", "/sheet/builder/steps/5/groups/0"},
      {"fraction of a budget",
       R"("/sheet/builder/steps/5/groups/0/budget": {"const": 1.5}, "/sheet/builder/steps/5/groups/1/budget": )"
       R"x({"const": 1}, "/sheet/builder/steps/5/priorities": "(gone)")x",
       "not-integer"},
      {"huge budget",
       R"("/sheet/builder/steps/5/groups/0/budget": {"const": 1200001}, )"
       R"("/sheet/builder/steps/5/groups/1/budget": {"const": 1}, "/sheet/builder/steps/5/priorities": )"
       R"x("(gone)")x",
       "out-of-range"},
      {"target twice", R"("/sheet/builder/steps/5/groups/1/targets/-": {"bonus": "dive"})", "repeated",
       "/sheet/builder/steps/5/groups/1/targets/1"},
      {"fraction of a bound", R"("/sheet/builder/steps/5/groups/1/min": {"const": 0.5})", "not-integer"},
      {"negative bound", R"("/sheet/builder/steps/5/groups/1/base": {"const": -1})", "out-of-range"},
      {"past the tier map", R"("/sheet/builder/steps/5/groups/0/max": 3)", "out-of-range"},
      {"rows' list", R"("/sheet/builder/steps/5/groups/0/rows/0/list": "speech")", "unknown-name"},
      {"rows' column", R"("/sheet/builder/steps/5/groups/0/rows/0/column": "name")", "wrong-field-type"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("budgets",
               R"("/sheet/builder/steps/5/groups/0/budget": {"const": 1200000}, )"
               R"("/sheet/builder/steps/5/groups/1/budget": {"field": "rank"}, "/sheet/builder/steps/5/priorities": )"
               R"x("(gone)")x");
}

TEST_CASE("a rows step suits its list") {
  static constexpr Mistake kMistakes[] = {
      {"list", R"("/sheet/builder/steps/7/list": "kits")", "unknown-name"},
      {"column", R"("/sheet/builder/steps/7/columns/0": "nmae")", "unknown-name"},
      {"column twice", R"("/sheet/builder/steps/7/columns/2": "name")", "repeated"},
      {"required", R"("/sheet/builder/steps/7/required/0": "worth")", "not-in-step"},
      {"default's value", R"("/sheet/builder/steps/7/defaults/weight": 9)", "out-of-range",
       "/sheet/builder/steps/7/defaults"},
      {"defaults lack a required cell", R"("/sheet/builder/steps/7/defaults": {"weight": 1})", "missing-cell"},
      {"max", R"("/sheet/builder/steps/7/max": 7)", "above-limit"},
      {"min", R"("/sheet/builder/steps/7/min": 5)", "above-limit"},
      {"min over maxItems", R"x("/sheet/builder/steps/7/min": 7, "/sheet/builder/steps/7/max": "(gone)")x",
       "above-limit"},
      {"cost alone", R"x("/sheet/builder/steps/7/pool": "(gone)")x", "needs-key", "/sheet/builder/steps/7/cost"},
      {"empty price", R"("/sheet/builder/steps/7/cost": {})", "at-least-one"},
      {"only times", R"("/sheet/builder/steps/7/cost": {"times": 2})", "at-least-one"},
      {"pool alone", R"x("/sheet/builder/steps/7/cost": "(gone)")x", "needs-key", "/sheet/builder/steps/7/pool"},
      {"unknown pool", R"("/sheet/builder/steps/7/pool": "gold")", "unknown-name"},
      {"times alone", R"x("/sheet/builder/steps/7/cost/column": "(gone)")x", "needs-key",
       "/sheet/builder/steps/7/cost/times"},
      {"an override's times alone",
       R"x("/sheet/builder/steps/7/cost/column": "(gone)", "/sheet/builder/steps/7/cost/times": "(gone)")x",
       "needs-key", "/sheet/builder/steps/7/cost/overrides/0/times"},
      {"text column", R"("/sheet/builder/steps/7/cost/column": "name")", "wrong-field-type"},
      {"column not edited",
       R"x("/sheet/builder/steps/7/cost/column": "worth", "/sheet/builder/steps/7/from": "(gone)")x", "not-in-step"},
      {"cost and times", R"("/sheet/builder/steps/7/cost/overrides/0/cost": 1)", "exactly-one",
       "/sheet/builder/steps/7/cost/overrides/0"},
      {"cell", R"("/sheet/builder/steps/7/cost/overrides/0/derived/cell": "sort")", "unknown-name"},
      {"prefix", R"("/sheet/builder/steps/7/cost/overrides/0/derived/prefix": "Knack")", "bad-id"},
      {"a value without its derived", R"("/sheet/builder/steps/7/cost/overrides/0/derived/prefix": "gift_")",
       "unknown-name", "/sheet/builder/steps/7/cost/overrides/0/derived"},
      {"from items", R"("/sheet/builder/steps/7/from": "tools")", "wrong-catalog"},
      {"from another list", R"("/sheet/builder/steps/7/from": "charms")", "list-not-fed"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("a copied column sets the price", R"("/sheet/builder/steps/7/cost/column": "worth")");
}

TEST_CASE("choices, trained, mark, roll, initialize and startingGear steps are checked") {
  static constexpr Mistake kMistakes[] = {
      {"choices' catalog", R"("/sheet/builder/steps/4/catalog": "tools")", "wrong-catalog"},
      {"trained step's choice", R"("/sheet/builder/steps/3/choose/0/from": ["fly"])", "unknown-name", "+/0"},
      {"gear without kits", R"x("/items/startingGear": "(gone)")x", "builder-step", "/sheet/builder/steps/12/kind"},
      {"strict", R"("/sheet/builder/steps/12/strict": false)", "not-allowed"},
      {"mark's list", R"("/sheet/builder/steps/9/list": "charm")", "unknown-name"},
      {"mark's column", R"("/sheet/builder/steps/9/column": "name")", "wrong-field-type"},
      {"no filters", R"("/sheet/builder/steps/9/where": {})", "too-few"},
      {"filter's column", R"("/sheet/builder/steps/9/where/colour": 1)", "unknown-name"},
      {"atLeast on text", R"("/sheet/builder/steps/9/where/name": {"atLeast": 1})", "wrong-field-type"},
      {"no count", R"x("/sheet/builder/steps/9/max": "(gone)")x", "exactly-one"},
      {"two counts", R"("/sheet/builder/steps/9/countFrom": {"const": 1})", "exactly-one",
       "/sheet/builder/steps/9/max"},
      {"more than the list holds", R"("/sheet/builder/steps/9/max": 9)", "above-limit"},
      {"roll's id", R"("/sheet/builder/steps/10/rolls/1/id": "purse")", "repeated"},
      {"two targets", R"("/sheet/builder/steps/10/rolls/0/ability": "wit")", "exactly-one",
       "/sheet/builder/steps/10/rolls/0"},
      {"no target", R"x("/sheet/builder/steps/10/rolls/0/field": "(gone)")x", "exactly-one",
       "/sheet/builder/steps/10/rolls/0"},
      {"roll to text", R"("/sheet/builder/steps/10/rolls/0/field": "home")", "wrong-field-type"},
      {"unknown ability", R"("/sheet/builder/steps/10/rolls/1/ability": "fate")", "unknown-name"},
      {"computed ability", R"("/sheet/builder/steps/10/rolls/1/ability": "poise")", "computed-ability"},
      {"ability twice",
       R"x("/sheet/builder/steps/10/rolls/0/field": "(gone)", "/sheet/builder/steps/10/rolls/0/ability": "luck")x",
       "repeated", "/sheet/builder/steps/10/rolls/1/ability"},
      {"best with gain", R"("/sheet/builder/steps/10/rolls/1/best": 2)", "conflicting-key"},
      {"gain's dice", R"("/sheet/builder/steps/10/rolls/1/gain/keep": 2)", "above-limit",
       "/sheet/builder/steps/10/rolls/1/gain"},
      {"two sources", R"("/sheet/builder/steps/11/writes/0/value": 1)", "exactly-one",
       "/sheet/builder/steps/11/writes/0"},
      {"no source", R"x("/sheet/builder/steps/11/writes/1/value": "(gone)")x", "exactly-one",
       "/sheet/builder/steps/11/writes/1"},
      {"unknown field", R"("/sheet/builder/steps/11/writes/1/field": "hoem")", "unknown-name"},
      {"written twice", R"("/sheet/builder/steps/11/writes/2/field": "purse")", "repeated"},
      {"points to text", R"("/sheet/builder/steps/11/writes/0/field": "people")", "wrong-field-type"},
      {"reference to text", R"("/sheet/builder/steps/11/writes/2/field": "people")", "wrong-field-type"},
      {"remaining", R"("/sheet/builder/steps/11/writes/0/remaining": "gold")", "unknown-name"},
      {"value's type", R"("/sheet/builder/steps/11/writes/1/value": 3)", "wrong-comparison"},
      {"before", R"("/sheet/builder/steps/11/reads/before": "basics")", "builder-step"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("a value is held to its field only when it is written",
               R"("/sheet/builder/steps/11/writes/2/value": 99)");
}

}  // namespace bombowa::test
