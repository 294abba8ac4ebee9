#include <doctest/doctest.h>

#include "ruleset/support/edits.h"

namespace bombowa::test {

TEST_CASE("lists") {
  static constexpr Mistake kMistakes[] = {
      {"V55", R"("/sheet/lists/0/columns/6/roll/sides": {"column": "size"})", "unknown-name"},
      {"V55", R"("/sheet/lists/0/columns/6/roll/sides": {"column": "charge"})", "self-reference"},
      {"V55", R"("/sheet/lists/0/columns/6/roll/sides": {"column": "name"})", "wrong-field-type"},
      {"V55", R"("/sheet/lists/0/columns/5/values/0": "1d8")", "not-a-die", "/sheet/lists/0/columns/6/roll/sides"},
      {"V55", R"("/sheet/lists/0/columns/5/values/0": "d101")", "not-a-die", "/sheet/lists/0/columns/6/roll/sides"},
      {"V56", R"("/sheet/lists/0/columns/6/sum": ["uses"])", "conflicting-key"},
      {"V57", R"("/sheet/lists/0/columns/7/sum/1": "name")", "wrong-field-type"},
      {"V57", R"("/sheet/lists/0/columns/7/sum/1": "bulk")", "self-reference"},
      {"V57", R"("/sheet/lists/0/columns/7/sum/1": "weight")", "repeated"},
      {"V57", R"("/sheet/lists/0/columns/3/sum": ["weight"])", "sum-of-sum", "/sheet/lists/0/columns/7/sum/1"},
      {"V58", R"("/sheet/lists/0/pools/nameColumn": "die")", "wrong-field-type"},
      {"V58", R"("/sheet/lists/0/pools/maxColumn": "name")", "wrong-field-type"},
      {"V58", R"("/sheet/lists/0/pools/rechargeColumn": "name")", "wrong-field-type"},
      {"V59", R"x("/sheet/lists/0/pools/rechargeColumn": "(gone)", "/rests": [])x", "needs-key",
       "/sheet/lists/0/pools/rechargeDays"},
      {"V59", R"("/sheet/lists/0/pools/rechargeDays/year": 365)", "unknown-value"},
      {"V60", R"("/sheet/lists/0/checks/0/name": "uses")", "wrong-field-type"},
      {"V60", R"("/sheet/lists/0/checks/0/rating": "name")", "wrong-field-type"},
      {"V60", R"("/sheet/lists/0/checks/0/ability": "luck")", "unknown-name"},
      {"V61", R"("/sheet/lists/0/checks/-": {"id": "hurl", "label": "Hurl", "name": "name", "rating": "uses"})",
       "missing-key", "/sheet/lists/0/checks/0/label"},
      {"V62", R"("/sheet/lists/0/checks/0/stance": "calm")", "unknown-name"},
      {"V63", R"("/sheet/lists/0/contextual/name": "uses")", "wrong-field-type"},
      {"V63", R"("/sheet/lists/0/contextual/skill": "uses")", "wrong-field-type"},
      {"V63", R"("/sheet/lists/0/contextual/bonus": "name")", "wrong-field-type"},
      {"V63", R"("/sheet/lists/0/contextual/dice": "die")", "wrong-field-type"},
      {"V64", R"x("/sheet/lists/0/contextual/skill": "(gone)")x", "needs-key", "/sheet/lists/0/contextual/abilities"},
      {"V65", R"("/sheet/lists/0/contextual/cost/0/pool": "debt")", "unknown-name"},
      {"V65", R"("/sheet/lists/0/contextual/cost/1/track": "harm")", "not-plain-track"},
      {"V67", R"("/sheet/lists/0/contextual/check/double": 9)", "needs-key"},
      {"V67", R"("/sheet/lists/0/contextual/check/explode": 7)", "below-limit"},
      {"V67", R"("/sheet/lists/0/contextual/check/explode": 11)", "above-limit"},
      {"V68", R"x("/resolution/cancel": "(gone)")x", "needs-key", "/sheet/lists/0/contextual/check/cancel"},
      {"V69", R"("/sheet/lists/0/display/by/column": "name")", "wrong-field-type"},
      {"V69", R"("/sheet/lists/0/display/mark": "uses")", "wrong-field-type"},
      {"tally", R"("/sheet/lists/0/pools/tallyColumn": "name")", "wrong-field-type"},
      {"ritual", R"("/sheet/lists/0/ritual": "uses")", "wrong-field-type"},
      {"needs without ritual", R"x("/sheet/lists/0/ritual": "(gone)")x", "needs-key", "/sheet/lists/0/ritualNeeds"},
      {"an unknown catalog", R"("/sheet/lists/0/ritualNeeds/0": "books/gaff")", "unknown-name"},
      {"an unknown entry", R"("/sheet/lists/0/ritualNeeds/0": "tools/net")", "unknown-name"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("pools, tracks and states") {
  static constexpr Mistake kMistakes[] = {
      {"V70", R"("/sheet/live/pools/2/pays/0": "small")", "unknown-name"},
      {"V70", R"("/sheet/live/pools/2/pays/0": "boons")", "self-reference"},
      {"V71", R"("/sheet/live/tracks/0/min": 6)", "above-limit"},
      {"V71", R"("/sheet/live/tracks/0/default": 6)", "above-limit"},
      {"V72", R"("/sheet/live/tracks/0/default": -1, "/sheet/live/tracks/0/max": {"const": 5})", "below-limit"},
      {"V73", R"("/sheet/live/tracks/0/fill": "sequential")", "needs-key"},
      {"V73", R"("/sheet/live/tracks/0/onFull": "refuse")", "needs-key"},
      {"V73", R"("/sheet/live/tracks/0/extra": {"list": "kit", "countColumn": "uses", "penaltyColumn": "uses"})",
       "needs-key"},
      {"V73", R"x("/sheet/live/tracks/1/levels": "(gone)")x", "needs-key", "/sheet/live/tracks/1/kinds"},
      {"V74", R"("/sheet/live/tracks/1/boxes": {"penalty": {"by": "filled", "table": [[0, 0]]}})", "conflicting-key"},
      {"V75", R"x("/sheet/live/tracks/1/kinds": "(gone)")x", "needs-key", "/sheet/live/tracks/1/levels"},
      {"V75", R"x("/sheet/live/tracks/2/kinds": "(gone)")x", "needs-key", "/sheet/live/tracks/2/boxes"},
      {"V76", R"("/sheet/live/tracks/1/min": 1)", "wound-track-start"},
      {"V76", R"("/sheet/live/tracks/1/default": 1)", "wound-track-start"},
      {"V77", R"("/sheet/live/tracks/1/max": 3)", "wrong-count"},
      {"V77", R"("/sheet/live/tracks/1/max": {"const": 2})", "wrong-count"},
      {"V78", R"("/sheet/live/tracks/2/max": 65)", "out-of-range"},
      {"V78", R"("/sheet/live/tracks/2/extra": {"list": "kit", "countColumn": "uses", "penaltyColumn": "uses"})",
       "conflicting-key"},
      {"V79", R"("/sheet/live/tracks/1/hideWhen": {"field": "sworn", "equals": true})", "not-plain-track"},
      {"V79", R"("/sheet/live/tracks/1/showWhenSet": true)", "not-plain-track"},
      {"V79", R"("/sheet/live/tracks/1/startFrom": {"const": 0})", "not-plain-track"},
      {"V80", R"x("/sheet/live/tracks/2/onFull": "(gone)")x", "missing-key"},
      {"V80", R"("/sheet/live/tracks/2/onFull": "upgrade")", "needs-key"},
      {"V81", R"("/sheet/live/tracks/1/levels/1/penalty": 0)", "penalty-order"},
      {"V82", R"("/sheet/live/tracks/1/kinds/1/severity": 0)", "repeated"},
      {"V83", R"("/sheet/live/tracks/1/extra/list": "bag")", "unknown-name"},
      {"V83", R"("/sheet/live/tracks/1/extra/countColumn": "name")", "wrong-field-type"},
      {"V83", R"("/sheet/live/tracks/1/extra/penaltyColumn": "name")", "wrong-field-type"},
      {"V84", R"("/sheet/live/states/0/values/1": "dry")", "repeated"},
      {"V85", R"("/sheet/live/states/0/default": "ice")", "unknown-value"},
      {"V85", R"("/sheet/live/states/0/valueLabels/ice": "Icy")", "unknown-value"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("migrations") {
  static constexpr Mistake kMistakes[] = {
      {"V86", R"("/sheet/migrations/0/from": 3)", "above-limit"},
      {"V86", R"("/sheet/migrations/1/from": 2)", "repeated"},
      {"V87", R"("/sheet/migrations/1/steps/0/from": "home")", "still-declared"},
      {"V88", R"("/sheet/migrations/1/steps/0/to": "tier")", "unknown-name"},
      {"V88", R"("/sheet/migrations/0/steps/-": {"rename": "field", "from": "honour", "to": "fame"})", "unknown-name",
       "/sheet/migrations/0/steps/4/to"},
      {"V88", R"("/sheet/migrations/1/steps/0": {"rename": "skill", "from": "level", "to": "grade"})", "unknown-name",
       "+/to"},
      {"V88", R"("/sheet/migrations/0/steps/0/to": "tier")", "unknown-name"},
      {"V89", R"("/sheet/migrations/0/steps/1/by": "town")", "unknown-name"},
      {"V90", R"("/sheet/migrations/0/steps/1/cases/0/to": "sworn")", "wrong-field-type"},
      {"V90", R"("/sheet/migrations/0/steps/1/else": "rank")", "route-target"},
      {"V91", R"("/sheet/migrations/0/steps/2/setColumn/list": "bag")", "unknown-name"},
      {"V91", R"("/sheet/migrations/0/steps/2/setColumn/column": "cost")", "unknown-name"},
      {"V91", R"("/sheet/migrations/0/steps/2/setColumn/where/cost": [1])", "unknown-name"},
      {"V92", R"("/sheet/migrations/1/steps/2/from": "heat")", "still-declared"},
      {"V93", R"("/sheet/migrations/1/steps/2/cases": ["heat", "heat"])", "repeated", "+/1"},
      {"V93", R"("/sheet/migrations/1/steps/2/cases/0": "debt")", "unknown-name"},
      {"V93", R"("/sheet/migrations/0/steps/3/else": "heat")", "unknown-name"},
      {"V94", R"("/sheet/migrations/0/steps/3/else": "debt")", "mixed-tracks", "/sheet/migrations/0/steps/3/cases"},
  };
  checkErrors(everyPart(), kMistakes);
}

}  // namespace bombowa::test
