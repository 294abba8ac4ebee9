#include <doctest/doctest.h>

#include "ruleset/builder/every_step.h"

namespace bombowa::test {

TEST_CASE("rule A: a condition reads only what earlier steps change") {
  static constexpr Mistake kMistakes[] = {
      {"own step", R"("/sheet/builder/steps/0/when": {"field": "rank"})", "builder-order"},
      {"a later form, through a derived value", R"("/sheet/builder/steps/0/when": {"derived": "knack_high"})",
       "builder-order"},
      {"later rows", R"("/sheet/builder/steps/6/when": {"derived": "load"})", "builder-order"},
      {"later marks", R"("/sheet/builder/steps/8/when": {"listSum": {"list": "charms", "count": true}})",
       "builder-order"},
      {"later scores", R"("/sheet/builder/steps/1/when": {"abilityMod": "luck"})", "builder-order"},
      {"a skill reads every ability", R"("/sheet/builder/steps/3/when": {"saveMod": "fear"})", "builder-order"},
      {"later training",
       R"x("/sheet/builder/steps/3/when": {"skillMod": "haggle"}, "/sheet/builder/steps/8/offers/5": "(gone)")x",
       "builder-order"},
      {"later dots", R"("/sheet/builder/steps/4/when": {"field": "fame"})", "builder-order"},
      {"a later purchase", R"("/sheet/builder/steps/7/when": {"field": "wealth"})", "builder-order"},
      {"an exchange's source", R"("/sheet/builder/steps/7/when": {"abilityScore": "wit"})", "builder-order"},
      {"a pick's field",
       R"("/sheet/builder/steps/1/when": {"derived": "kin"}, "/sheet/derived/-": {"id": "kin", "label": "Kin",)"
       R"( "op": "wordsTable", "from": {"field": "people"}, "table": {"heron": 1}})",
       "builder-order"},
      {"granted entries' lists", R"("/sheet/builder/steps/1/when": {"listSum": {"list": "tongues", "count": true}})",
       "builder-order"},
      {"choices that a step hosts", R"("/sheet/builder/steps/4/when": {"listSum": {"list": "tongues", "count": true}})",
       "builder-order"},
      {"dots that a grant frees",
       R"("/sheet/builder/steps/6/when": {"field": "purse"}, "/sheet/builder/steps/5/groups/1/targets/-": )"
       R"({"field": "purse"}, "/catalogs/1/entries/0/grants": {"ratings": [{"target": {"field": "fame"}, )"
       R"("add": 1}]})",
       "builder-order"},
      {"a count under quotas",
       R"("/sheet/builder/steps/6/countFrom": {"field": "wealth"}, "/sheet/builder/steps/5": {"id": "dots", )"
       R"("label": "Dots", "kind": "fields", "fields": ["fame"]})",
       "builder-order"},
      {"a choice's count", R"("/catalogs/0/entries/0/grants/abilities/choose/1/countFrom": {"abilityScore": "wit"})",
       "builder-order"},
      {"a trained step's count",
       R"("/sheet/builder/steps/3/choose/0/countFrom": {"field": "fame"}, )"
       R"("/sheet/builder/steps/3/choose/0/max": 2)",
       "builder-order"},
      {"a group's bound", R"("/sheet/builder/steps/5/groups/1/max": {"field": "fame"})", "builder-order"},
      {"a reach, beside an allocate step", R"("/sheet/builder/steps/6/upTo/value": {"field": "wealth"})",
       "builder-order"},
      {"an offer's condition, beside an allocate step", R"("/catalogs/0/entries/1/offeredWhen": {"field": "wealth"})",
       "builder-order"},
      {"the condition of free dots",
       R"("/catalogs/0/entries/0/offeredWhen": {"field": "wealth"}, "/sheet/builder/steps/5": {"id": "dots", )"
       R"("label": "Dots", "kind": "fields", "fields": ["fame"]})",
       "builder-order"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("a reach, with no allocate step",
               R"("/sheet/builder/steps/6/upTo/value": {"field": "wealth"}, "/sheet/builder/steps/5": {"id": "dots", )"
               R"("label": "Dots", "kind": "fields", "fields": ["fame"]})");
  checkAllowed("rolls and starting values change nothing", R"("/sheet/builder/steps/0/when": {"field": "purse"})");
  checkAllowed("earlier dots", R"("/sheet/builder/steps/6/when": {"field": "fame"})");
  checkAllowed("a rows step's count is free", R"("/sheet/builder/steps/7/countFrom": {"field": "wealth"})");
}

TEST_CASE("rule B: nothing is read before entries that are not in the file") {
  static constexpr Mistake kMistakes[] = {
      {"a bound",
       R"("/sheet/builder/steps": [{"id": "more", "label": "More", "kind": "allocate", "groups": [{"id": )"
       R"("all", "label": "All", "targets": [{"field": "fame"}], "min": 0, "max": {"field": "rank"}, "budget":)"
       R"( {"const": 1}}]}, {"id": "far", "label": "Far", "kind": "catalog", "catalog": "far"}], )"
       R"x("/sheet/builder/constraints": "(gone)", "/sheet/builder/profiles": "(gone)", "/sheet/builder/pools":)x"
       R"x( "(gone)", "/catalogs": [{"id": "far", "label": "Far", "asset": "catalogs/far.json"}], "/party": )x"
       R"x("(gone)")x",
       "builder-order", "+/0/groups/0/max"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed(
      "a fixed bound",
      R"("/sheet/builder/steps": [{"id": "more", "label": "More", "kind": "allocate", "groups": [{"id": )"
      R"("all", "label": "All", "targets": [{"field": "fame"}], "min": 0, "max": 3, "budget": {"const": )"
      R"(1}}]}, {"id": "far", "label": "Far", "kind": "catalog", "catalog": "far"}], )"
      R"x("/sheet/builder/constraints": "(gone)", "/sheet/builder/profiles": "(gone)", "/sheet/builder/pools":)x"
      R"x( "(gone)", "/catalogs": [{"id": "far", "label": "Far", "asset": "catalogs/far.json"}], "/party": )x"
      R"x("(gone)")x");
}

TEST_CASE("rule C: prices and budgets read nothing that is bought") {
  static constexpr Mistake kMistakes[] = {
      {"budget", R"("/sheet/builder/pools/0/budget": {"field": "wealth"})", "builder-order",
       "/sheet/builder/steps/8/pool"},
      {"when", R"("/sheet/builder/steps/8/offers/0/when": {"field": "debt"})", "builder-order"},
      {"minFrom", R"("/sheet/builder/steps/8/offers/0/minFrom": {"field": "debt"})", "builder-order"},
      {"maxFrom", R"("/sheet/builder/steps/8/offers/0/maxFrom": {"abilityScore": "grip"})", "builder-order"},
      {"override", R"("/sheet/builder/steps/8/offers/0/overrides/0/when": {"field": "boat"})", "builder-order"},
      {"an earlier purchase",
       R"("/sheet/builder/steps/-": {"id": "more", "label": "More", "kind": "spend", "pool": "coin", "when": )"
       R"({"field": "wealth"}, "offers": [{"id": "purse", "label": "Purse", "target": {"field": "purse"}, )"
       R"("min": 0, "max": 5, "cost": {"flat": 1}}]})",
       "builder-order", "/sheet/builder/steps/13/when"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("another kind of step reads an earlier purchase",
               R"("/sheet/builder/steps/9/when": {"field": "wealth"})");
  checkAllowed("a profile's budget is free", R"("/sheet/builder/profiles/0/budgets/coin": {"field": "wealth"})");
}

TEST_CASE("rule D: an entry does not decide whether it is offered") {
  static constexpr Mistake kMistakes[] = {
      {"its grants",
       R"("/catalogs/2/entries/2/offeredWhen": {"field": "purse"}, "/catalogs/2/entries/2/grants/sets": )"
       R"({"purse": 1})",
       "builder-order"},
      {"its rows", R"("/catalogs/3/entries/0/offeredWhen": {"derived": "load"})", "builder-order"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("another entry's rows", R"("/catalogs/2/entries/0/offeredWhen": {"derived": "load"})");
}

}  // namespace bombowa::test
