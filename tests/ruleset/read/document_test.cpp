#include <doctest/doctest.h>

#include "ruleset/support/edits.h"

namespace bombowa::test {

TEST_CASE("the id, the summary and the clocks") {
  static constexpr Mistake kMistakes[] = {
      {"D1", R"("/id": "traditional")", "reserved-id"},
      {"D1", R"("/id": "engine-legacy")", "reserved-id"},
      {"D2", R"("/gm/sheetSummary/fields/0": "reach")", "unknown-name"},
      {"D3", R"("/gm/sheetSummary/derived/0": "rank")", "unknown-name"},
      {"D4", R"("/gm/sheetSummary/lists/0/list": "bag")", "unknown-name"},
      {"D5", R"("/gm/sheetSummary/lists/0/nameColumn": "uses")", "wrong-field-type"},
      {"D6", R"("/gm/sheetSummary/lists/0/columns/0": "cost")", "unknown-name"},
      {"D6", R"("/gm/sheetSummary/lists/0/groupBy": "cost")", "unknown-name"},
      {"D7", R"("/gm/sheetSummary/lists/0/onlyWhen": "uses")", "wrong-field-type"},
      {"D26", R"("/clocks/sizes": [4, 6, 4])", "repeated"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("rests") {
  static constexpr Mistake kMistakes[] = {
      {"D8", R"("/rests/0/restore/0": {"to": "max"})", "exactly-one"},
      {"D8", R"("/rests/0/restore/0": {"pool": "breath", "track": "debt", "to": "max"})", "exactly-one"},
      {"D9", R"("/rests/0/restore/0": {"pool": "breath"})", "exactly-one"},
      {"D9", R"("/rests/0/restore/0": {"pool": "breath", "to": 1, "by": {"const": 1}})", "exactly-one"},
      {"D10", R"("/rests/0/restore/4/to": 1)", "wrong-type"},
      {"D10", R"("/rests/0/restore/4": {"state": "footing", "by": {"const": 1}})", "missing-key", "+/to"},
      {"D11", R"("/rests/0/restore/0/to": "full")", "not-allowed"},
      {"D12", R"("/rests/0/restore/0/kind": "cut")", "needs-key"},
      {"D13", R"("/rests/0/restore/0/recharge": ["night"])", "needs-key"},
      {"D13", R"("/rests/0/restore/0/row": "Gaff")", "needs-key"},
      {"D14", R"("/rests/0/restore/0/shared": true)", "needs-key"},
      {"D14", R"("/rests/0/restore/1/by": {"const": 1})", "needs-key", "/rests/0/restore/1/shared"},
      {"D15", R"("/rests/0/restore/0/when": {"value": {"const": 1}})", "at-least-one"},
      {"D15", R"("/rests/0/puts/0/when/atMost": 2)", "below-limit"},
      {"D16", R"("/rests/0/restore/0/pool": "wind")", "unknown-name"},
      {"D16", R"("/rests/0/restore/1/poolGroup": "small")", "unknown-name"},
      {"D16", R"("/rests/0/restore/3/track": "hurt")", "unknown-name"},
      {"D16", R"("/rests/0/restore/4/state": "mood")", "unknown-name"},
      {"D17", R"("/rests/0/restore/4/to": "max")", "unknown-value"},
      {"D18", R"("/rests/0/restore/3/kind": "jolt")", "unknown-name"},
      {"D18", R"("/rests/0/restore/3/track": "debt")", "not-wound-track", "/rests/0/restore/3/kind"},
      {"D19", R"("/rests/0/restore/2/listPools": "bag")", "unknown-name"},
      {"D19", R"x("/sheet/lists/0/pools": "(gone)")x", "no-row-pools", "/rests/0/restore/2/listPools"},
      {"D20", R"("/sheet/lists/0/pools": {"nameColumn": "name", "maxColumn": "uses"})", "needs-key",
       "/rests/0/restore/2/recharge"},
      {"D20", R"("/rests/0/restore/2/recharge/0": "dawn")", "unknown-value"},
      {"D21", R"("/rests/0/restore/0/when/value/field": "home")", "wrong-field-type"},
      {"D22", R"("/rests/-": {"id": "camp", "label": "Camp"})", "duplicate-id", "/rests/1/id"},
      {"D23", R"("/rests/0/clear/text/0": "home")", "unknown-name"},
      {"D23", R"("/rests/0/clear/conditions/0": "dry")", "unknown-name"},
      {"D24", R"("/rests/0/puts/0/condition": "dry")", "unknown-name"},
      {"D24", R"("/rests/0/puts/0/when/value/livePool": "cold")", "unknown-name"},
      {"D25", R"("/rests/0/dice/times": {"field": "age"})", "unknown-name", "+/field"},
      {"D25",
       R"("/rests/0/dice": [{"pool": "small", "heals": "breath", "die": {"const": 6}, "times": {"derived": "age"}}])",
       "unknown-name", "+/0/times/derived"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("the party") {
  static constexpr Mistake kMistakes[] = {
      {"D27", R"("/party": {"label": "Nobody"})", "empty-party"},
      {"D28", R"("/party/pools/0/id": "hold")", "duplicate-id"},
      {"D28", R"("/party/lists/0/id": "cargo", "/party/summary": {})", "duplicate-id"},
      {"D28", R"("/party/fields/2/id": "hold")", "duplicate-id"},
      {"D29", R"("/party/fields/0/default": 21)", "above-limit"},
      {"D30", R"("/party/fields/0/section": "body")", "not-on-party"},
      {"D31", R"("/party/fields/2/hideWhen": {"field": "sworn", "equals": true})", "unknown-name", "+/field"},
      {"D31", R"("/party/pools/0/hideWhen": {"field": "afloat", "equals": 1})", "wrong-comparison", "+/equals"},
      {"D32", R"("/party/pools/0/max": {"derived": "reach"})", "party-pool-max"},
      {"D32", R"("/party/pools/0/max": {"field": "rank"})", "unknown-name"},
      {"D32", R"("/party/pools/0/max": {"field": "afloat"})", "wrong-field-type"},
      {"D33", R"("/party/advancement/fields/0": "afloat")", "wrong-field-type"},
      {"D34", R"("/party/advancement/fields": ["hold", "hold"])", "repeated"},
      {"D35", R"("/party/summary/fields/0": "rank")", "unknown-name"},
      {"D36", R"("/party/summary/derived": ["reach"])", "not-on-party", "/party/summary"},
      {"D37", R"("/party/summary/lists/0/list": "kit")", "unknown-name", "/party/summary/lists/0"},
      {"D38", R"("/party/fromMembers/0/field": "afloat")", "wrong-field-type"},
      {"D39", R"("/party/fromMembers/0": {"field": "hands"})", "exactly-one"},
      {"D40", R"("/party/fromMembers/0/sum": "hold")", "unknown-name"},
      {"D41", R"("/party/lists/0/section": "body")", "not-on-party"},
      {"D41", R"("/party/lists/0/pools": {"nameColumn": "what", "maxColumn": "what"})", "wrong-field-type",
       "+/maxColumn"},
      {"D41", R"("/party/pools/0/level": {"abilityMod": "grip"})", "unknown-name", "+/abilityMod"},
      {"D41", R"("/party/pools/0/pays": ["favours"])", "unknown-name", "+/0"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("health and kinds of damage") {
  static constexpr Mistake kMistakes[] = {
      {"no health", R"x("/combat/health": "(gone)")x", "missing-key"},
      {"an unknown pool", R"x("/combat/health": {"pool": "life"}, "/combat/damageKinds": "(gone)")x", "unknown-name",
       "+/pool"},
      {"a pool that starts empty", R"x("/combat/health": {"pool": "heat"}, "/combat/damageKinds": "(gone)")x",
       "pool-starts-empty", "+/pool"},
      {"an unknown track", R"("/combat/health/track": "life")", "unknown-name"},
      {"wounds without kinds", R"x("/combat/damageKinds": "(gone)")x", "missing-key"},
      {"kinds for a pool", R"("/combat/health": {"pool": "breath"})", "conflicting-key", "/combat/damageKinds"},
      {"kinds for a plain track", R"("/combat/health/track": "debt")", "not-wound-track", "/combat/damageKinds"},
      {"an unknown default", R"("/combat/damageKinds/default": "jolt")", "unknown-name"},
      {"an unknown kind", R"("/combat/damageKinds/byType/fire": "burn")", "unknown-name"},
      {"one type twice", R"("/combat/damageKinds/byType/ Fire": "cut")", "repeated"},
      {"temporary points on a track",
       R"("/catalogs/0/entries/0/mechanics": {"kind": "buff", "temporary": {"flat": 1}})", "conflicting-key",
       "+/temporary"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("the vocabulary of items") {
  static constexpr Mistake kMistakes[] = {
      {"no categories", R"x("/items/categories": "(gone)")x", "missing-key"},
      {"a repeated id", R"("/items/tags/-": {"id": "metal", "label": "Metal"})", "duplicate-id", "/items/tags/1/id"},
      {"a stat's range", R"("/items/stats/0/min": 6)", "above-limit"},
      {"a long text", R"("/items/stats/1/type": "longtext")", "not-allowed"},
  };
  checkErrors(everyPart(), kMistakes);
}

}  // namespace bombowa::test
