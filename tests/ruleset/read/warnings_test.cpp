#include <doctest/doctest.h>

#include "ruleset/support/edits.h"

namespace bombowa::test {

TEST_CASE("what Marinara accepts but cannot be meant is a warning") {
  static constexpr Mistake kMistakes[] = {
      {"a prototype in a map", R"("/sheet/fields/4/valueLabels/__proto__": 1)", "dropped-key"},
      {"removing a key that cannot be there", R"("/resolution/overrides/0/set/advantage": null)", "dropped-key"},
      {"a rest that adds wounds", R"("/rests/0/restore/3/by": {"const": 1})", "rest-cannot-wound"},
      {"a share of a wound track", R"("/rests/0/restore/3/by": {"fractionOfMax": 1})", "rest-cannot-wound"},
      {"an unknown pool of dice", R"("/rests/0/dice/pool": "hit_dice")", "unknown-name"},
      {"an unknown die", R"("/rests/0/dice/die": {"field": "hit_die"})", "unknown-name", "+/field"},
      {"a label without a-z", R"("/sheet/skills/0/label": "Лазание")", "unmatchable-label"},
      {"a label that an earlier skill takes", R"("/sheet/skills/1/label": "CLIMB!")", "unmatchable-label"},
      {"two steps with one label", R"("/resolution/difficultyLadder/1/label": "fair")", "unmatchable-label"},
      {"a fraction on a whole number", R"("/sheet/fields/0/default": 1.5)", "fraction-on-integer"},
      {"words for dice", R"("/sheet/fields/5/example": "lots")", "not-dice"},
      {"nothing to pick from", R"x("/sheet/fields/1/suggestions": "(gone)")x", "pick-without-suggestions",
       "/sheet/fields/1/pick"},
      {"a repeated suggestion", R"("/sheet/fields/1/suggestions": ["Fen", "Fen"])", "repeated", "+/1"},
      {"a repeated tier", R"("/sheet/skillTiers/1": "none")", "repeated"},
      {"a repeated advancement", R"("/sheet/advancement/fields": ["rank", "rank"])", "repeated", "+/1"},
      {"a repeated group", R"("/sheet/live/pools/2/pays": ["favours", "favours"])", "repeated", "+/1"},
      {"a repeated comparison", R"("/sheet/live/text/0/hideWhen/in/1": 0)", "repeated"},
      {"no first tier", R"("/sheet/skillTiers": ["full"])", "first-tier-omitted"},
      {"a pool that nobody has", R"("/sheet/live/pools/1/max/const": 0)", "pool-never-held"},
      {"filling boxes helps", R"("/sheet/live/tracks/2/boxes/penalty/table/0/1": -2)", "penalty-order",
       "/sheet/live/tracks/2/boxes/penalty/table/1"},
      {"fewer boxes left helps", R"("/sheet/live/tracks/2/boxes/penalty/by": "remaining")", "penalty-order",
       "/sheet/live/tracks/2/boxes/penalty/table/1"},
      {"an unused section", R"("/sheet/sections/-": {"id": "mind", "label": "Mind"})", "unused-section",
       "/sheet/sections/1/id"},
      {"reading what is hidden", R"("/sheet/live/pools/0/hideWhen": {"field": "sworn", "equals": true})",
       "reads-hidden", "/sheet/skills/2/cap/livePool"},
      {"a party list without a limit", R"x("/party/lists/0/maxItems": "(gone)")x", "importer-needs-key"},
      {"a party column without a limit", R"x("/party/lists/0/columns/0/maxLength": "(gone)")x", "importer-needs-key"},
      {"party lists beside a character's catalog", R"x("/party/builder": "(gone)")x", "party-lists-without-builder",
       "/party/lists"},
      {"a party summary's column", R"("/party/summary/lists/0/nameColumn": "who")", "unknown-name"},
      {"a party that is not checked as a sheet",
       R"("/party": {"label": "Crew", "pools": [{"id": "coin", "label": "Coin", "max": {"const": 9}, "level": {"derived": "reach"}}]})",
       "unknown-name", "+/pools/0/level/derived"},
      {"a layer's ladder that an override cannot reach",
       R"("/layers/0/difficultyLadder/0/successes": 15, "/resolution/overrides/0/set/double": null)", "layer-skipped",
       "/layers/0/id"},
      {"a layer that removes what a note compares with",
       R"("/sheet/live/text/0/hideWhen": {"field": "knack", "equals": "grip"})", "layer-skipped", "/layers/2/id"},
      {"a layer that removes what an entry grants", R"("/catalogs/0/entries/0/grants": {"sets": {"knack": "grip"}})",
       "layer-skipped", "/layers/2/id"},
  };
  checkWarnings(everyPart(), kMistakes);
}

}  // namespace bombowa::test
