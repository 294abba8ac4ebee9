#include <doctest/doctest.h>

#include "ruleset/support/edits.h"

namespace bombowa::test {

TEST_CASE("rules within one object") {
  static constexpr Mistake kMistakes[] = {
      {"V1", R"("/sheet/derived/0/of/1": {})", "exactly-one"},
      {"V1", R"("/sheet/derived/0/of/1": {"const": 1, "field": "rank"})", "exactly-one"},
      {"V2", R"("/sheet/derived/0/of/1/read": "value")", "needs-key"},
      {"V3", R"x("/sheet/derived/8/of/0/itemStat/stat": "(gone)")x", "missing-key"},
      {"V4", R"("/sheet/derived/1/table/1/0": 1)", "not-rising"},
      {"V4", R"("/sheet/live/tracks/2/boxes/penalty/table/1/0": 0)", "not-rising"},
      {"V4", R"("/resolution/abilityModifier/table/1/0": 0)", "not-rising"},
      {"V5", R"("/sheet/fields/6/hideWhen": {"field": "trade"})", "exactly-one"},
      {"V6", R"("/sheet/derived/3/from": {"field": "trade", "liveState": "footing"})", "exactly-one"},
      {"V7", R"("/sheet/derived/3/table": {"$comment": "not an entry"})", "too-few"},
      {"V7", R"("/sheet/derived/4/table": {" ": 1})", "text-length"},
      {"V7", R"("/sheet/derived/4/table": {"😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀!": 1})", "text-length"},
      {"V8", R"("/sheet/lists/0/contextual": {"name": "name"})", "at-least-one"},
      {"V8", R"("/sheet/lists/0/contextual/check": {})", "at-least-one"},
      {"V9", R"("/sheet/live/states/0/values/0": "\"dry\"")", "unsafe-text"},
      {"V10", R"("/sheet/advancement": {"fields": [], "saves": false})", "empty-advancement"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("ids are distinct") {
  static constexpr Mistake kMistakes[] = {
      {"V11", R"("/sheet/sections/-": {"id": "body", "label": "Body"})", "duplicate-id", "/sheet/sections/1/id"},
      {"V11", R"("/sheet/abilities/2/id": "wit")", "duplicate-id"},
      {"V11", R"("/sheet/skills/2/id": "climb")", "duplicate-id"},
      {"V11", R"("/sheet/fields/5/id": "rank")", "duplicate-id"},
      {"V11", R"("/sheet/derived/3/id": "reach")", "duplicate-id"},
      {"V11", R"("/sheet/lists/0/columns/7/id": "name")", "duplicate-id"},
      {"V11", R"("/sheet/live/pools/2/id": "breath")", "duplicate-id"},
      {"V11", R"("/sheet/live/tracks/1/kinds/1/id": "bruise")", "duplicate-id"},
      {"V11", R"("/resolution/proficiencyTiers/1/id": "none")", "duplicate-id"},
      {"V12", R"("/sheet/saves/-": {"id": "climb", "label": "Hang on"})", "duplicate-id", "/sheet/saves/1/id"},
      {"V13", R"("/sheet/derived/3/id": "rank")", "duplicate-id"},
      {"V14", R"("/sheet/live/pools/2/id": "debt")", "duplicate-id"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("ranges, typed values, sections and hideWhen") {
  static constexpr Mistake kMistakes[] = {
      {"V15", R"("/sheet/abilities/0/min": 6)", "above-limit"},
      {"V16", R"("/sheet/abilities/0/default": 0)", "below-limit"},
      {"V16", R"("/sheet/abilities/0/default": 6)", "above-limit"},
      {"V17", R"("/sheet/bonusRange/min": 6)", "above-limit"},
      {"V18", R"("/sheet/fields/0/min": 11)", "above-limit"},
      {"V18", R"("/sheet/lists/0/columns/3/default": -1)", "below-limit"},
      {"V19", R"("/sheet/fields/8/values": ["grip", "wit", "grip"])", "repeated"},
      {"V20", R"("/sheet/fields/4/default": "Drover")", "unknown-value"},
      {"V21", R"("/sheet/fields/4/valueLabels/cook": "Cook")", "unknown-value"},
      {"V22", R"("/sheet/fields/1/default": "😀😀😀😀!")", "text-length"},
      {"V23", R"("/sheet/skills/0/section": "mind")", "unknown-name"},
      {"V23", R"("/sheet/lists/0/section": "mind")", "unknown-name"},
      {"V24", R"("/sheet/fields/6/hideWhen/field": "reach")", "unknown-name"},
      {"V25", R"("/sheet/fields/6/hideWhen/notEquals": "cook")", "unknown-value"},
      {"V25", R"("/sheet/fields/6/hideWhen": {"field": "rank", "equals": "1"})", "wrong-comparison", "+/equals"},
      {"V25", R"("/sheet/fields/6/hideWhen": {"field": "sworn", "in": [true, 0]})", "wrong-comparison", "+/in/1"},
      {"V26", R"("/sheet/fields/6/hideWhen": {"field": "rank", "notEquals": 0})", "below-limit", "+/notEquals"},
      {"V26", R"("/sheet/fields/6/hideWhen": {"field": "home", "in": ["123456789"]})", "text-length", "+/in/0"},
      {"V27", R"("/sheet/live/text/0/hideWhen/derived": "rank")", "unknown-name"},
      {"V28", R"("/layers/0/fields/0/removeValues/0": "smith")", "layer-removes-compared"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("references name what exists") {
  static constexpr Mistake kMistakes[] = {
      {"V29", R"("/sheet/derived/1/from/field": "home")", "wrong-field-type"},
      {"V30", R"("/sheet/derived/9/of/1/derived": "ache")", "unknown-name"},
      {"V30", R"("/sheet/derived/9/of/1/derived": "strain")", "forward-reference"},
      {"V30", R"("/sheet/derived/9/of/1/derived": "best")", "forward-reference"},
      {"V31", R"("/sheet/derived/2/of/abilityMod": "luck")", "unknown-name"},
      {"V31", R"("/sheet/derived/11/of/0/skillMod": "endure")", "unknown-name"},
      {"V31", R"("/sheet/derived/11/of/1/saveMod": "climb")", "unknown-name"},
      {"V32", R"("/sheet/derived/0/of/0/abilityModFromField": "home")", "wrong-field-type"},
      {"V33", R"("/sheet/skills/2/cap/livePool": "debt")", "unknown-name"},
      {"V33", R"("/sheet/derived/7/of/0/liveTrack": "breath")", "unknown-name"},
      {"V34", R"("/sheet/derived/7/of/0/liveTrack": "debt")", "not-wound-track", "/sheet/derived/7/of/0/read"},
      {"V35", R"("/sheet/derived/5/of/0/listSum": {"list": "kit"})", "exactly-one"},
      {"V35", R"("/sheet/derived/5/of/0/listSum": {"list": "bag", "count": true})", "unknown-name"},
      {"V36", R"("/sheet/derived/5/of/0/listSum": {"list": "kit", "column": "name"})", "wrong-field-type"},
      {"V36", R"("/sheet/derived/5/of/0/listSum": {"list": "kit", "count": true, "onlyWhen": "uses"})",
       "wrong-field-type"},
      {"V36", R"("/sheet/derived/5/of/0/listSum/where/column": "cost")", "unknown-name",
       "/sheet/derived/5/of/0/listSum"},
      {"V36", R"("/sheet/derived/5/of/0/listSum/where/equals": 1)", "wrong-comparison",
       "/sheet/derived/5/of/0/listSum"},
      {"V37", R"x("/items": "(gone)")x", "no-items", "/sheet/derived/8/of/0/itemStat"},
      {"V38", R"("/sheet/derived/8/of/0/itemStat": {"from": "all", "pick": "max", "stat": "maker"})",
       "wrong-field-type"},
      {"V38", R"("/sheet/derived/8/of/0/itemStat": {"from": "all", "pick": "count", "stat": "edge"})", "unknown-name"},
      {"V38", R"("/sheet/derived/8/of/0/itemStat": {"from": "all", "pick": "count", "slot": "foot"})", "unknown-name"},
      {"V38", R"("/sheet/derived/8/of/0/itemStat": {"from": "all", "pick": "count", "category": "food"})",
       "unknown-name"},
      {"V38", R"("/sheet/derived/8/of/0/itemStat": {"from": "all", "pick": "count", "tag": "wood"})", "unknown-name"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("references read only what is ready") {
  static constexpr Mistake kMistakes[] = {
      {"V34", R"("/sheet/live/pools/0/max": {"liveTrack": "debt", "read": "penalty"})", "live-dependency",
       "+/liveTrack"},
      {"V39", R"("/sheet/live/pools/0/max": {"livePool": "heat"})", "live-dependency", "+/livePool"},
      {"V39", R"("/sheet/live/pools/1/level": {"itemStat": {"from": "all", "pick": "count"}})", "live-dependency",
       "+/itemStat"},
      {"V39", R"("/sheet/live/pools/2/startFrom": {"liveTrack": "debt"})", "live-dependency", "+/liveTrack"},
      {"V39", R"("/sheet/live/tracks/0/startFrom": {"livePool": "heat"})", "live-dependency", "+/livePool"},
      {"V39", R"("/sheet/fields/1/pick": {"livePool": "heat"})", "live-dependency", "+/livePool"},
      {"V39", R"("/sheet/lists/0/columns/6/roll/sides": {"livePool": "heat"})", "live-dependency", "+/livePool"},
      {"V39", R"("/sheet/abilities/2/value/0": {"livePool": "heat"})", "live-dependency", "+/livePool"},
      {"V40", R"("/sheet/live/pools/0/max/derived": "double_strain")", "live-dependency"},
      {"V40", R"("/resolution/proficiency/bonus/derived": "slip")", "live-dependency"},
      {"V40", R"("/sheet/live/tracks/2/max": {"skillMod": "dive"})", "live-dependency", "+/skillMod"},
      {"V41", R"("/sheet/skills/1/cap": {"skillMod": "lore"})", "skill-dependency"},
      {"V41", R"("/sheet/skills/1/untrained/add": {"saveMod": "endure"})", "skill-dependency"},
      {"V41", R"("/sheet/abilities/0/checkAdd": {"skillMod": "lore"})", "skill-dependency"},
      {"V41", R"("/resolution/proficiency/bonus": {"skillMod": "lore"})", "skill-dependency"},
      {"V42", R"("/sheet/skills/1/cap/derived": "best")", "skill-dependency", "/sheet/derived/11"},
      {"V42", R"("/sheet/derived/0/of/1": {"skillMod": "climb"})", "skill-dependency", "/sheet/derived/0"},
      {"V43", R"("/sheet/abilities/2/value/0": {"abilityMod": "poise"})", "computed-ability"},
      {"V43", R"("/sheet/abilities/2/value/0": {"derived": "half"})", "computed-ability"},
      {"V43", R"("/sheet/abilities/2/value/0": {"abilityModFromField": "knack"})", "computed-ability"},
      {"V43", R"("/sheet/abilities/2/value/0": {"skillMod": "lore"})", "computed-ability"},
      {"V43", R"("/sheet/abilities/2/value/0": {"skillMod": "climb"}, "/sheet/skills/0/ability": "poise")",
       "computed-ability"},
      {"V43", R"("/sheet/abilities/2/value/0": {"saveMod": "endure"}, "/resolution/proficiency/bonus/derived": "half")",
       "computed-ability"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("skills, tiers and tables") {
  static constexpr Mistake kMistakes[] = {
      {"V44", R"("/sheet/saves/0/ability": "luck")", "unknown-name"},
      {"V45",
       R"x("/resolution/target": {"default": 8, "min": 8, "max": 8}, "/resolution/difficultyLadder/1/target": "(gone)")x",
       "needs-movable-target", "/sheet/skills/2/untrained"},
      {"V46", R"("/sheet/skillTiers/1": "half")", "unknown-name"},
      {"V46", R"("/sheet/saveTiers": ["half"])", "unknown-name", "+/0"},
      {"V47", R"x("/resolution/proficiency": "(gone)")x", "needs-key", "/resolution/proficiencyTiers/1/multiplier"},
      {"V48", R"("/resolution/penaltyFrom": "debt")", "not-wound-track"},
      {"V48", R"("/resolution/penaltyFrom": "hurt")", "unknown-name"},
      {"V49", R"("/resolution/adjust/0/abilities/0": "luck")", "unknown-name"},
      {"V50", R"("/sheet/derived/3/from/field": "home")", "wrong-field-type"},
      {"V50", R"("/sheet/derived/6/from/liveState": "trade")", "unknown-name"},
      {"V51", R"("/sheet/derived/3/table/cook": 1)", "unknown-value"},
      {"V51", R"("/sheet/derived/6/table/ice": 1)", "unknown-value"},
      {"V52", R"("/sheet/derived/4/from/field": "notes")", "wrong-field-type"},
      {"V53", R"("/sheet/advancement/fields/0": "sworn")", "wrong-field-type"},
      {"V54", R"("/sheet/totals/0/fields/1": "home")", "wrong-field-type"},
      {"V54", R"("/sheet/totals/0/fields/1": "rank")", "repeated"},
      {"progress", R"("/sheet/progress/except/0": "mind")", "unknown-name"},
  };
  checkErrors(everyPart(), kMistakes);
}

}  // namespace bombowa::test
