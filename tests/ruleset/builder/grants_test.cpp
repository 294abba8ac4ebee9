#include <doctest/doctest.h>

#include "ruleset/builder/every_step.h"

namespace bombowa::test {

TEST_CASE("a choice asks for what can be given") {
  static constexpr Mistake kMistakes[] = {
      {"countFrom without max", R"x("/catalogs/0/entries/0/grants/abilities/choose/1/max": "(gone)")x", "missing-key"},
      {"seven abilities", R"("/catalogs/0/entries/0/grants/abilities/choose/1/max": 7)", "out-of-range"},
      {"count over max", R"("/catalogs/0/entries/0/grants/abilities/choose/1/count": 3)", "above-limit"},
      {"too few abilities", R"("/catalogs/0/entries/0/grants/abilities/choose/0/count": 4)", "above-limit"},
      {"none to repeat",
       R"("/catalogs/0/entries/0/grants/abilities/choose/1/except": ["grip", "wit", "luck", "poise"])", "above-limit",
       "/catalogs/0/entries/0/grants/abilities/choose/1/count"},
      {"ability from", R"("/catalogs/0/entries/0/grants/abilities/choose/0/from/0": "grit")", "unknown-name",
       "/catalogs/0/entries/0/grants/abilities/choose/0/from"},
      {"ability except", R"("/catalogs/0/entries/0/grants/abilities/choose/0/except/0": "fate")", "unknown-name"},
      {"skill from", R"("/catalogs/0/entries/0/grants/trained/choose/0/from/0": "cold")", "unknown-name"},
      {"replacement", R"("/catalogs/0/entries/0/grants/trained/choose/0/replacementFrom/0": "fly")", "unknown-name"},
      {"replacement alone", R"x("/catalogs/0/entries/0/grants/trained/choose/0/onDuplicate": "(gone)")x", "needs-key",
       "/catalogs/0/entries/0/grants/trained/choose/0/replacementFrom"},
      {"unknown tier", R"("/catalogs/0/entries/0/grants/trained/choose/1/tier": "mister")", "unknown-name"},
      {"first tier", R"("/catalogs/0/entries/0/grants/trained/choose/1/tier": "none")", "untrained-tier"},
      {"tier not offered", R"("/catalogs/0/entries/0/grants/trained/choose/0/tier": "half")", "tier-not-offered"},
      {"unknown held", R"("/catalogs/0/entries/0/grants/trained/choose/1/held": "fool")", "unknown-name"},
      {"held untrained", R"("/catalogs/0/entries/0/grants/trained/choose/1/held": "none")", "untrained-tier"},
      {"held too high", R"("/catalogs/0/entries/0/grants/trained/choose/1/held": "master")", "tier-order"},
      {"held at the grant's tier", R"x("/catalogs/0/entries/0/grants/trained/choose/1/tier": "(gone)")x", "tier-order",
       "/catalogs/0/entries/0/grants/trained/choose/1/held"},
      {"excludes nothing", R"("/catalogs/0/entries/0/grants/abilities/choose/1/excludeChoices/0": "people/gif")",
       "unknown-choice", "/catalogs/0/entries/0/grants/abilities/choose/1/excludeChoices"},
      {"excludes another sort", R"("/sheet/builder/steps/3/choose/0/excludeChoices/0": "people/gift")",
       "unknown-choice", "/sheet/builder/steps/3/choose/0/excludeChoices"},
      {"excludes a later one", R"("/catalogs/0/entries/0/grants/trained/choose/0/excludeChoices": ["training/spare"])",
       "unknown-choice"},
      {"id twice in a step",
       R"("/catalogs/0/entries/1/grants/abilities/choose": [{"id": "trade", "count": 1, "amount": 1}])", "duplicate-id",
       "+/0/id"},
      {"no choices step", R"("/catalogs/0/entries/0/grants/entries/choose/0/catalog": "charms")", "no-step"},
      {"entries' filter", R"("/catalogs/0/entries/0/grants/entries/choose/0/filters/colour": 1)", "unknown-name"},
      {"entries' filter value", R"("/catalogs/0/entries/0/grants/entries/choose/0/filters/age": "old")",
       "wrong-comparison"},
      {"quota over max", R"("/catalogs/0/entries/0/grants/entries/choose/0/quotas/0/max": 3)", "above-limit",
       "/catalogs/0/entries/0/grants/entries/choose/0/quotas/0"},
      {"quota over count", R"x("/catalogs/0/entries/0/grants/entries/choose/0/max": "(gone)")x", "above-limit",
       "/catalogs/0/entries/0/grants/entries/choose/0/quotas/0"},
      {"entries' pyramid", R"("/catalogs/0/entries/0/grants/entries/choose/0/quotaBelow/filter": "kin")",
       "wrong-filter-type", "/catalogs/0/entries/0/grants/entries/choose/0/quotaBelow"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("more repeats than abilities", R"("/catalogs/0/entries/0/grants/abilities/choose/1/count": 6, )"
                                              R"("/catalogs/0/entries/0/grants/abilities/choose/1/max": 6)");
  checkAllowed("a choice of entries that are not in the file",
               R"x("/catalogs/0/entries": "(gone)", "/catalogs/0/asset": "catalogs/peoples.json", )x"
               R"x("/sheet/builder/steps/6/within": "(gone)", "/sheet/builder/steps/6/stamp": "(gone)")x");
  checkAllowed("one id at two steps", R"("/sheet/builder/steps/3/choose/0/id": "trade")");
  checkAllowed("an id that the catalog lacks", R"("/catalogs/0/entries/0/grants/entries/choose/0/ids/-": "lost")");
}

TEST_CASE("grants name what the sheet has") {
  static constexpr Mistake kMistakes[] = {
      {"ability", R"("/catalogs/0/entries/0/grants/abilities/add/grit": 1)", "unknown-name"},
      {"skill", R"("/catalogs/0/entries/0/grants/trained/skills/0": "cold")", "unknown-name"},
      {"save", R"("/catalogs/0/entries/0/grants/trained/saves/0": "dive")", "unknown-name"},
      {"unknown tier", R"("/catalogs/0/entries/0/grants/trained/tier": "fool")", "unknown-name"},
      {"first tier", R"("/catalogs/0/entries/0/grants/trained/tier": "none")", "untrained-tier"},
      {"field", R"("/catalogs/0/entries/0/grants/sets/pace": 1)", "unknown-name"},
      {"type", R"("/catalogs/0/entries/0/grants/sets/stride": "long")", "wrong-type"},
      {"range", R"("/catalogs/0/entries/0/grants/sets/stride": 11)", "out-of-range"},
      {"length", R"("/catalogs/0/entries/0/grants/sets/home": "The long reed marsh")", "text-length"},
      {"value", R"("/catalogs/0/entries/0/grants/sets/caste": "middle")", "unknown-value"},
      {"target", R"("/catalogs/0/entries/0/grants/ratings/0/target": {"skill": "dive"})", "no-rating-tiers"},
      {"set past storage", R"("/catalogs/0/entries/0/grants/ratings/1/set": 2)", "out-of-range",
       "/catalogs/0/entries/0/grants/ratings/1"},
      {"add and set", R"("/catalogs/0/entries/0/grants/ratings/1/add": 1)", "exactly-one",
       "/catalogs/0/entries/0/grants/ratings/1"},
      {"no entries", R"("/catalogs/0/entries/0/grants/entries": {})", "at-least-one"},
      {"entries of items", R"("/catalogs/0/entries/0/grants/entries/add/0/catalog": "tools")", "wrong-catalog"},
      {"entries that no step reads", R"("/catalogs/0/entries/0/grants/entries/add/0/catalog": "wares")", "no-step"},
      {"unknown entry", R"("/catalogs/0/entries/0/grants/entries/add/0/ids/0": "red")", "unknown-name"},
      {"entry without rows", R"("/catalogs/0/entries/0/grants/entries/add/0/ids/0": "signs")", "no-rows"},
      {"entry twice", R"("/catalogs/0/entries/0/grants/entries/add/0/ids/-": "reed")", "repeated",
       "/catalogs/0/entries/0/grants/entries/add/0/ids/1"},
      {"access to rows", R"("/catalogs/0/entries/0/grants/itemAccess/0": "wares/net")", "wrong-catalog"},
      {"unknown item", R"("/catalogs/0/entries/0/grants/itemAccess/0": "tools/gaf")", "unknown-name"},
      {"item twice", R"("/catalogs/0/entries/0/grants/itemAccess/-": "tools/gaff")", "repeated",
       "/catalogs/0/entries/0/grants/itemAccess/1"},
  };
  checkErrors(everyStep(), kMistakes);
  checkAllowed("a grant's tier need not be on offer", R"("/catalogs/0/entries/0/grants/trained/tier": "half")");
  checkAllowed("items in a file of their own",
               R"x("/catalogs/4/entries": "(gone)", "/catalogs/4/asset": "catalogs/tools.json")x");
}

}  // namespace bombowa::test
