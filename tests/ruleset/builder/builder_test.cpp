#include <doctest/doctest.h>

#include "ruleset/builder/every_step.h"

namespace bombowa::test {

TEST_CASE("a builder's ids are distinct, and what it names is declared") {
  static constexpr Mistake kMistakes[] = {
      {"step ids", R"("/sheet/builder/steps/12/id": "fate")", "duplicate-id"},
      {"pool ids", R"("/sheet/builder/pools/-": {"id": "coin", "label": "Coin", "budget": {"const": 1}})",
       "duplicate-id", "/sheet/builder/pools/2/id"},
      {"constraint ids", R"("/sheet/builder/constraints/1/id": "light")", "duplicate-id"},
      {"profile ids", R"("/sheet/builder/profiles/-": {"id": "noble", "label": "Noble", "when": {"const": 1}})",
       "duplicate-id", "/sheet/builder/profiles/1/id"},
      {"no steps", R"("/sheet/builder/steps": [])", "too-few"},
      {"unknown kind", R"("/sheet/builder/steps/1/kind": "catalogue")", "not-allowed"},
      {"unknown kind of a step that grants need", R"("/sheet/builder/steps/4/kind": "choice")", "not-allowed"},
      {"long label", R"("/sheet/builder/steps/0/label": "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx")", "text-length"},
      {"one abilities step",
       R"("/sheet/builder/steps/-": {"id": "more", "label": "More", "kind": "abilities", "methods": {"manual":)"
       R"( true}})",
       "builder-step", "/sheet/builder/steps"},
      {"unknown tier", R"("/sheet/builder/tier": "ful")", "unknown-name"},
      {"first tier", R"("/sheet/builder/tier": "none")", "untrained-tier"},
      {"live reference", R"("/sheet/builder/steps/6/requiredWhen": {"derived": "breath"})", "live-dependency",
       "+/derived"},
      {"profile's step", R"("/sheet/builder/profiles/0/steps/0": "begin")", "unknown-name"},
      {"profile's pool", R"("/sheet/builder/profiles/0/budgets/gold": {"const": 1})", "unknown-name"},
      {"fixed budget", R"("/sheet/builder/pools/1/budget/const": 100001)", "out-of-range", "/sheet/builder/pools/1"},
      {"negative budget", R"("/sheet/builder/pools/1/budget/const": -1)", "out-of-range", "/sheet/builder/pools/1"},
      {"cap's tag", R"("/sheet/builder/pools/0/caps/0/filter": "vice")", "unknown-tag", "/sheet/builder/pools/0"},
      {"cap's tag in another pool", R"("/sheet/builder/pools/1/caps": [{"filter": "flaw", "maxCredit": 1}])",
       "unknown-tag", "/sheet/builder/pools/1"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("largest budget", R"("/sheet/builder/pools/1/budget/const": 100000)");
}

TEST_CASE("a tier map starts untrained and rises through the tiers on offer") {
  static constexpr Mistake kMistakes[] = {
      {"second map", R"("/sheet/builder/ratingTiers/-": {"target": {"skill": "row"}, "tiers": ["none"]})", "repeated",
       "/sheet/builder/ratingTiers/2"},
      {"unknown skill", R"("/sheet/builder/ratingTiers/0/target/skill": "rwo")", "unknown-name",
       "/sheet/builder/ratingTiers/0"},
      {"first", R"("/sheet/builder/ratingTiers/1/tiers": ["half", "full"])", "tier-order", "+/0"},
      {"unknown tier", R"("/sheet/builder/ratingTiers/0/tiers/1": "fool")", "unknown-name"},
      {"falling", R"("/sheet/builder/ratingTiers/0/tiers": ["none", "master", "full"])", "tier-order", "+/2"},
      {"twice", R"("/sheet/builder/ratingTiers/0/tiers/2": "full")", "repeated"},
      {"not offered", R"("/sheet/builder/ratingTiers/0/tiers/1": "half")", "tier-not-offered"},
  };
  checkErrors(everyStep(), kMistakes);
}

TEST_CASE("a target is a number that the sheet stores") {
  static constexpr Mistake kMistakes[] = {
      {"two keys", R"("/sheet/builder/steps/5/groups/1/targets/0/ability": "grip")", "exactly-one",
       "/sheet/builder/steps/5/groups/1/targets/0"},
      {"unknown ability", R"("/sheet/builder/steps/5/groups/1/targets/0": {"ability": "grit"})", "unknown-name"},
      {"text field", R"("/sheet/builder/steps/5/groups/1/targets/0": {"field": "home"})", "wrong-field-type"},
      {"unknown bonus", R"("/sheet/builder/steps/5/groups/1/targets/0": {"bonus": "fly"})", "unknown-name"},
      {"no map", R"("/sheet/builder/steps/5/groups/1/targets/0": {"skill": "dive"})", "no-rating-tiers"},
      {"computed, allocated", R"("/sheet/builder/steps/5/groups/1/targets/0": {"ability": "poise"})",
       "computed-ability", "/sheet/builder/steps/5"},
      {"computed, bought", R"("/sheet/builder/steps/8/offers/4/target": {"ability": "poise"})", "computed-ability",
       "/sheet/builder/steps/8"},
      {"computed, listed", R"("/sheet/builder/steps/2/abilities/1": "poise")", "computed-ability",
       "/sheet/builder/steps/2"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("a save's bonus", R"("/sheet/builder/steps/5/groups/1/targets/0": {"bonus": "fear"})");
}

TEST_CASE("a constraint has one subject, and bounds only on a number") {
  static constexpr Mistake kMistakes[] = {
      {"none", R"x("/sheet/builder/constraints/3/approved": "(gone)")x", "exactly-one", "/sheet/builder/constraints/3"},
      {"two", R"("/sheet/builder/constraints/0/approved": "sworn")", "exactly-one", "/sheet/builder/constraints/0"},
      {"value without a bound", R"x("/sheet/builder/constraints/0/max": "(gone)")x", "at-least-one",
       "/sheet/builder/constraints/0"},
      {"rows without a bound",
       R"x("/sheet/builder/constraints/1/max": "(gone)", "/sheet/builder/constraints/1/min": "(gone)")x",
       "at-least-one", "/sheet/builder/constraints/1"},
      {"distinct with a bound", R"("/sheet/builder/constraints/2/max": 1)", "conflicting-key",
       "/sheet/builder/constraints/2"},
      {"approved with a bound", R"("/sheet/builder/constraints/3/min": 1)", "conflicting-key",
       "/sheet/builder/constraints/3"},
      {"step", R"("/sheet/builder/constraints/0/step": "kits")", "unknown-name"},
      {"list of rows", R"("/sheet/builder/constraints/1/rows/list": "kits")", "unknown-name"},
      {"list of distinct", R"("/sheet/builder/constraints/2/distinct/list": "kits")", "unknown-name"},
      {"filter's column", R"("/sheet/builder/constraints/1/rows/filter/column": "mass")", "unknown-name",
       "/sheet/builder/constraints/1/rows/filter"},
      {"above on text", R"("/sheet/builder/constraints/1/rows/filter/column": "name")", "wrong-field-type",
       "/sheet/builder/constraints/1/rows/filter"},
      {"no comparison", R"("/sheet/builder/constraints/1/rows/filter": {"column": "name"})", "at-least-one"},
      {"unknown sum", R"("/sheet/builder/constraints/1/rows/sum": "mass")", "unknown-name"},
      {"sum of text", R"("/sheet/builder/constraints/1/rows/sum": "name")", "wrong-field-type"},
      {"distinct column", R"("/sheet/builder/constraints/2/distinct/column": "title")", "unknown-name",
       "/sheet/builder/constraints/2/distinct"},
      {"approved", R"("/sheet/builder/constraints/3/approved": "rank")", "wrong-field-type"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("equals on text", R"("/sheet/builder/constraints/1/rows/filter": {"column": "name", "equals": "Net"})");
}

TEST_CASE("the party's builder is judged against the party's sheet") {
  static constexpr Mistake kMistakes[] = {
      {"a character's list", R"("/party/builder/steps/1/list": "kit")", "unknown-name"},
      {"a character's field", R"("/party/builder/steps/1/countFrom/field": "rank")", "unknown-name"},
      {"abilities",
       R"("/party/builder/steps/-": {"id": "more", "label": "More", "kind": "abilities", "methods": {"manual":)"
       R"( true}})",
       "builder-step", "/party/builder/steps/2/kind"},
      {"its catalog's grants", R"("/catalogs/5/entries/0/grants/sets/rank": 1)", "unknown-name"},
      {"a catalog of both must suit both",
       R"("/sheet/builder/steps/-": {"id": "more", "label": "More", "kind": "catalog", "catalog": "barges"})",
       "unknown-name", "/catalogs/5/entries/0/grants/sets/hold"},
      {"items", R"("/catalogs/5/entries/0/grants/itemAccess": ["tools/gaff"])", "not-on-party"},
      {"a misspelt catalog", R"("/party/builder/steps/0/catalog": "barge")", "unknown-name"},
  };
  checkErrors(everyStep(), kMistakes);
}

}  // namespace bombowa::test
