#include <doctest/doctest.h>

#include "ruleset/support/edits.h"
#include "support/rulesets.h"

namespace bombowa::test {
namespace {

constexpr std::string_view kStances = R"("kind": "dice-pool", "target": {"default": 6, "min": 6, "max": 6},
  "difficultyLadder": [{"label": "Fair", "successes": 1}],
  "stances": [{"id": "calm", "label": "Calm", "count": "below", "skills": ["climb"]},
              {"id": "wild", "label": "Wild", "count": "above", "skills": ["lore"]}])";

constexpr std::string_view kSymbols = R"("kind": "symbol-pool", "difficultyLadder": [{"label": "Fair", "dc": 2}],
  "symbols": [{"id": "hit", "label": "Hit", "cancels": "miss"}, {"id": "miss", "label": "Miss", "cancels": "hit"},
              {"id": "star", "label": "Star", "counts": "hit"}],
  "dice": [{"id": "own", "label": "Own", "faces": [[], ["hit", "star"]]},
           {"id": "foe", "label": "Foe", "faces": [[], ["miss"]]}],
  "success": {"symbol": "hit"}, "pool": {"die": "own"}, "difficulty": {"die": "foe"})";

std::string withDice(std::string_view resolution) {
  return rulesetTextWith(R"("resolution": {)" + std::string(resolution) + R"(}, "sheet": {
    "skills": [{"id": "climb", "label": "Climb"}, {"id": "lore", "label": "Lore"}],
    "lists": [{"id": "kit", "label": "Kit", "maxItems": 9, "columns": [
      {"id": "name", "label": "Name", "type": "text", "maxLength": 9},
      {"id": "rank", "label": "Rank", "type": "number", "min": 0, "max": 9}]}],
    "live": {"pools": [{"id": "luck", "label": "Luck", "max": {"const": 3}}]}})");
}

}  // namespace

TEST_CASE("dice-sum") {
  static constexpr Mistake kMistakes[] = {
      {"naturals on two dice", R"("/resolution/naturals": {"save": "both"}, "/resolution/dice/count": 2)",
       "needs-one-die"},
      {"faces for another die", R"("/resolution/dice/faces": [0, 1])", "wrong-count"},
      {"open-ended on two dice", R"("/resolution/openEnded": {"high": 6}, "/resolution/dice/count": 2)",
       "needs-one-die"},
      {"open-ended with faces", R"("/resolution/openEnded": {"high": 6}, "/resolution/dice/faces": [0, 0, 1, 1, 2, 2])",
       "conflicting-key"},
      {"open at neither end", R"("/resolution/openEnded": {})", "at-least-one"},
      {"high off the die", R"("/resolution/openEnded": {"high": 7})", "above-limit", "+/high"},
      {"low meets high", R"("/resolution/openEnded": {"high": 3, "low": 3})", "above-limit", "+/low"},
      {"low covers the die", R"("/resolution/openEnded": {"low": 6})", "above-limit", "+/low"},
      {"unmodified on two dice", R"("/resolution/unmodified": [1], "/resolution/dice/count": 2)", "needs-one-die"},
      {"unmodified off the die", R"("/resolution/unmodified": [1, 7])", "above-limit", "+/1"},
      {"a spend", R"("/resolution/spend": [{"pool": "luck", "amount": 1, "dice": 1, "perCheck": 1}])", "wrong-kind",
       "+/0"},
      {"V45", R"("/sheet/skills/0/untrained": "harder")", "needs-movable-target"},
      {"V62", R"("/sheet/lists/0/checks": [{"id": "use", "name": "name", "rating": "rank", "stance": "calm"}])",
       "wrong-kind", "+/0/stance"},
      {"V66", R"("/sheet/lists/0/contextual": {"name": "name", "check": {"best": true}})", "wrong-kind", "+/check"},
      {"a layer that divides",
       R"("/layers": [{"id": "a", "label": "A", "difficultyLadder": [{"label": "A", "dc": 1, "divide": 2}]}])",
       "wrong-kind", "+/0/difficultyLadder/0/divide"},
      {"a layer that counts successes",
       R"("/layers": [{"id": "a", "label": "A", "difficultyLadder": [{"label": "A", "successes": 1}]}])",
       "ladder-shape", "+/0/difficultyLadder/0"},
  };
  checkErrors(withDice(R"("dice": {"count": 1, "sides": 6})"), kMistakes);
}

TEST_CASE("dice-pool") {
  static constexpr Mistake kMistakes[] = {
      {"an inverted pool", R"("/resolution/pool/min": 11)", "above-limit"},
      {"a target off the die", R"("/resolution/target/max": 11)", "above-limit"},
      {"a default off the die", R"("/resolution/target/default": 11)", "above-limit"},
      {"an inverted target", R"("/resolution/target/min": 10)", "above-limit"},
      {"a default outside", R"("/resolution/target/default": 4)", "below-limit"},
      {"an unknown source", R"("/resolution/target/from": {"field": "age"})", "unknown-name", "+/field"},
      {"an empty face rule", R"("/resolution/double": {})", "at-least-one"},
      {"from off the die", R"("/resolution/explode/from": 11)", "above-limit"},
      {"min off the die", R"("/resolution/explode/min": 11)", "above-limit"},
      {"from below min", R"("/resolution/explode/from": 7)", "below-limit"},
      {"cancelling a success", R"("/resolution/cancel/upTo": 5)", "above-limit"},
      {"botching on a success", R"("/resolution/botch/upTo": 5)", "above-limit"},
      {"too exceptional", R"x("/resolution/exceptional": {"successes": 21}, "/resolution/outcomes": "(gone)")x",
       "above-limit", "+/successes"},
      {"a repeated re-throw", R"("/resolution/reroll/-": {"id": "patient", "upTo": 1, "mode": "once"})", "repeated",
       "/resolution/reroll/1/id"},
      {"re-throwing every face", R"("/resolution/reroll/0/upTo": 10)", "above-limit"},
      {"too many successes", R"("/resolution/difficultyLadder/1/successes": 21)", "unreachable"},
      {"a step's target outside", R"("/resolution/difficultyLadder/1/target": 4)", "unreachable"},
      {"a step's target when fixed",
       R"("/resolution/target": {"default": 8, "min": 8, "max": 8}, "/sheet/skills/2/untrained": "normal")",
       "needs-movable-target", "/resolution/difficultyLadder/1/target"},
      {"an unknown adjustment", R"("/resolution/adjust/0/value/derived": "age")", "unknown-name"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("stances") {
  static constexpr Mistake kMistakes[] = {
      {"a repeated stance", R"("/resolution/stances/1/id": "calm")", "duplicate-id"},
      {"an unknown skill", R"("/resolution/stances/1/skills/0": "swim")", "unknown-name"},
      {"a skill in two stances", R"("/resolution/stances/1/skills/0": "climb")", "repeated"},
      {"beside explode", R"("/resolution/explode": {"from": 10})", "conflicting-key"},
      {"beside double", R"("/resolution/double": {"from": 10})", "conflicting-key"},
      {"beside cancel", R"("/resolution/cancel": {"upTo": 1})", "conflicting-key"},
      {"beside botch", R"("/resolution/botch": {"upTo": 1})", "conflicting-key"},
  };
  checkErrors(withDice(kStances), kMistakes);
}

TEST_CASE("dice-highest") {
  static constexpr Mistake kMistakes[] = {
      {"an inverted pool", R"("/resolution/pool": {"min": 3, "max": 2})", "above-limit", "+/min"},
      {"a critical face off the die", R"("/resolution/critical": {"count": 2, "face": 7})", "above-limit", "+/face"},
      {"a critical that needs more dice",
       R"("/resolution/critical": {"count": 4}, "/resolution/pool": {"min": 0, "max": 3}, "/resolution/dark": {"label": "Dark", "max": 1, "outcome": "light"})",
       "above-limit", "+/count"},
      {"keeping two of none", R"("/resolution/keep": 2)", "zero-dice", "/resolution/zeroDice"},
      {"a step off the die", R"("/resolution/difficultyLadder/0/dc": 7)", "unreachable"},
      {"buying successes", R"("/resolution/spend": [{"pool": "luck", "amount": 1, "successes": 1, "perCheck": 1}])",
       "wrong-kind", "+/0"},
      {"fights", R"("/combat": {"health": {"pool": "luck"}, "kind": "dice-pool", "defense": {"const": 1}, "pool": {},
         "initiative": {"pool": {"const": 1}}, "economy": {"budgets": [{"id": "act", "label": "Act", "per": "turn"}]}})",
       "wrong-kind", "+/kind"},
      {"V66", R"("/sheet/lists/0/contextual": {"name": "name", "check": {"best": true, "dice": 1}})", "wrong-kind",
       "+/check"},
  };
  checkErrors(withDice(R"("kind": "dice-highest", "difficultyLadder": [{"label": "Fair", "dc": 4}])"), kMistakes);
}

TEST_CASE("roll-against") {
  static constexpr Mistake kMistakes[] = {
      {"tens on a d20", R"("/resolution/tens": {"max": 1}, "/resolution/dice": {"count": 1, "sides": 20})",
       "needs-key"},
      {"a range and a margin", R"("/resolution/criticalFailure": [{"from": 96, "pastTarget": 10}])", "conflicting-key",
       "+/0"},
      {"neither", R"("/resolution/criticalFailure": [{}])", "at-least-one", "+/0"},
      {"a margin for success", R"("/resolution/criticalSuccess": [{"pastTarget": 10}])", "conflicting-key",
       "+/0/pastTarget"},
      {"above the dice", R"("/resolution/criticalFailure": [{"to": 101}])", "unreachable", "+/0/to"},
      {"below the dice",
       R"("/resolution/criticalSuccess": [{"from": 2}], "/resolution/dice": {"count": 3, "sides": 6})", "unreachable",
       "+/0/from"},
      {"an inverted range", R"("/resolution/criticalSuccess": [{"from": 5, "to": 4}])", "above-limit", "+/0/from"},
      {"a spend", R"("/resolution/spend": [{"pool": "luck", "amount": 1, "dice": 1, "perCheck": 1}])", "wrong-kind",
       "+/0"},
      {"a fraction below one",
       R"("/resolution/outcomes": {"by": "fraction", "tiers": [{"id": "a", "label": "A", "atLeast": 0, "success": true}, {"id": "b", "label": "B"}]})",
       "out-of-range", "+/tiers/0/atLeast"},
  };
  checkErrors(withDice(R"("kind": "roll-against")"), kMistakes);
}

TEST_CASE("symbol-pool") {
  static constexpr Mistake kMistakes[] = {
      {"a repeated symbol", R"("/resolution/symbols/-": {"id": "hit", "label": "Hit"})", "duplicate-id",
       "/resolution/symbols/3/id"},
      {"a repeated die", R"("/resolution/dice/-": {"id": "own", "label": "Own", "faces": [[], []]})", "duplicate-id",
       "/resolution/dice/2/id"},
      {"counting as nothing known", R"("/resolution/symbols/2/counts": "moon")", "unknown-name"},
      {"cancelling itself", R"("/resolution/symbols/1/cancels": "miss")", "self-reference"},
      {"counting as one that counts", R"("/resolution/symbols/1/counts": "star")", "symbol-counts"},
      {"a second partner", R"("/resolution/symbols/2/cancels": "hit")", "symbol-cancels"},
      {"an unknown face", R"("/resolution/dice/0/faces/1/0": "moon")", "unknown-name"},
      {"an unknown die", R"("/resolution/pool/die": "gift")", "unknown-name"},
      {"an unknown upgrade", R"("/resolution/difficulty/upgrade": "gift")", "unknown-name"},
      {"an unknown boost", R"("/resolution/boost": {"die": "gift"})", "unknown-name", "+/die"},
      {"an unknown success", R"("/resolution/success/symbol": "moon")", "unknown-name"},
      {"an unknown critical", R"("/resolution/criticalFailure": "moon")", "unknown-name"},
      {"upgrading to nothing", R"("/resolution/allowOwnUpgrade": true)", "needs-key"},
      {"a step beyond the dice", R"("/resolution/difficultyLadder/0/dc": 6)", "unreachable"},
      {"buying a re-throw",
       R"("/resolution/spend": [{"pool": "luck", "amount": 1, "reroll": {"upTo": 1, "mode": "once"}, "perCheck": 1}])",
       "wrong-kind", "+/0"},
      {"overriding the dice",
       R"("/resolution/overrides": [{"id": "a", "label": "A", "skills": ["climb"], "set": {"dice": []}}])",
       "locked-key", "+/0/set/dice"},
  };
  checkErrors(withDice(kSymbols), kMistakes);
}

TEST_CASE("outcome bands") {
  static constexpr Mistake kMistakes[] = {
      {"a threshold on the last", R"("/resolution/outcomes/tiers/2/atLeast": -5)", "band-threshold"},
      {"none on another", R"x("/resolution/outcomes/tiers/1/atLeast": "(gone)")x", "band-threshold"},
      {"not falling", R"("/resolution/outcomes/tiers/1/atLeast": 2)", "band-threshold"},
      {"a threshold on a forced band", R"("/resolution/outcomes/tiers/3/atLeast": -9)", "conflicting-key"},
      {"a failure that succeeds", R"("/resolution/outcomes/tiers/3/success": true)", "band-success"},
      {"a success that fails", R"("/resolution/outcomes/tiers/3/on": "critical-success")", "band-success",
       "/resolution/outcomes/tiers/3/success"},
      {"two for one critical",
       R"("/resolution/outcomes/tiers/-": {"id": "doom", "label": "Doom", "on": "critical-failure"})", "repeated",
       "/resolution/outcomes/tiers/4/on"},
      {"one measured band",
       R"("/resolution/outcomes/tiers": [{"id": "a", "label": "A"}, {"id": "b", "label": "B", "on": "critical-failure"}])",
       "band-count"},
      {"a repeated id", R"("/resolution/outcomes/tiers/1/id": "clean")", "repeated", "/resolution/outcomes/tiers"},
      {"none succeeds",
       R"("/resolution/outcomes/tiers": [{"id": "a", "label": "A", "atLeast": 0}, {"id": "b", "label": "B"}])",
       "band-success"},
      {"all succeed", R"("/resolution/outcomes/tiers/2/success": true)", "band-success", "/resolution/outcomes/tiers"},
      {"shifting a pool", R"("/resolution/outcomes/naturals": "shift")", "needs-key"},
      {"a fraction of a pool", R"("/resolution/outcomes/by": "fraction")", "needs-key"},
      {"beside exceptional", R"("/resolution/exceptional": {"successes": 5})", "conflicting-key"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("spends") {
  static constexpr Mistake kMistakes[] = {
      {"buying nothing", R"("/resolution/spend/0": {"pool": "breath", "amount": 1, "perCheck": 1})", "at-least-one"},
      {"an unknown pool", R"("/resolution/spend/0/pool": "wind")", "unknown-name"},
      {"a pool that starts empty", R"("/resolution/spend/0/pool": "heat")", "pool-starts-empty"},
      {"one pool twice", R"("/resolution/spend/-": {"pool": "breath", "amount": 1, "dice": 1, "perCheck": "pool"})",
       "repeated", "/resolution/spend"},
      {"an unknown limit", R"("/resolution/spend/0/perCheck/field": "age")", "unknown-name"},
      {"re-throwing every face", R"("/resolution/spend/0/reroll/upTo": 10)", "above-limit"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("overrides") {
  static constexpr Mistake kMistakes[] = {
      {"for nothing", R"("/resolution/overrides/0": {"id": "a", "label": "A", "set": {}})", "at-least-one"},
      {"an unknown skill", R"("/resolution/overrides/0/skills/0": "swim")", "unknown-name"},
      {"an unknown save", R"("/resolution/overrides/0/saves": ["lore"])", "unknown-name", "+/0"},
      {"an unknown ability", R"("/resolution/overrides/0/abilities": ["lore"])", "unknown-name", "+/0"},
      {"never reached",
       R"x("/resolution/overrides/0/when": "(gone)", "/resolution/overrides/-": {"id": "b", "label": "B", "skills": ["lore"], "set": {}})x",
       "override-shadowed", "/resolution/overrides/1/skills/0"},
      {"a repeated id",
       R"("/resolution/overrides/-": {"id": "study", "label": "Study", "skills": ["dive"], "set": {}})", "duplicate-id",
       "/resolution/overrides/1/id"},
      {"an unknown condition", R"("/resolution/overrides/0/when/livePool": "cold")", "unknown-name"},
      {"a locked key", R"("/resolution/overrides/0/set/kind": "dice-sum")", "locked-key"},
      {"a key of another kind", R"("/resolution/overrides/0/set/keep": 2)", "unknown-key"},
      {"removing what is required", R"("/resolution/overrides/0/set/target": null)", "missing-key"},
      {"a wrong shape", R"("/resolution/overrides/0/set/double/from": 1)", "out-of-range"},
      {"a broken rule", R"("/resolution/overrides/0/set/double/from": 11)", "above-limit"},
      {"an inherited ladder out of reach", R"("/resolution/overrides/0/set/pool": {"min": 1, "max": 2})", "unreachable",
       "/resolution/overrides/0/set/difficultyLadder/1/successes"},
      {"an inherited target off the die", R"("/resolution/overrides/0/set": {"die": {"sides": 8}, "explode": null})",
       "above-limit", "+/target/max"},
  };
  checkErrors(everyPart(), kMistakes);
}

TEST_CASE("layers") {
  static constexpr Mistake kMistakes[] = {
      {"a repeated id", R"("/layers/-": {"id": "flood", "label": "Flood"})", "duplicate-id", "/layers/3/id"},
      {"a conflict with itself", R"("/layers/0/conflicts/0": "drought")", "self-reference"},
      {"a conflict with nothing", R"("/layers/0/conflicts/0": "plague")", "unknown-name"},
      {"a field twice", R"("/layers/2/fields/-": {"id": "knack", "removeValues": ["wit"]})", "repeated",
       "/layers/2/fields/1/id"},
      {"an unknown field", R"("/layers/0/fields/0/id": "hold")", "unknown-name"},
      {"not an enum", R"("/layers/0/fields/0/id": "home")", "wrong-field-type"},
      {"an unknown value", R"("/layers/0/fields/0/removeValues/0": "cook")", "unknown-value"},
      {"every value", R"("/layers/2/fields/0/removeValues": ["grip", "wit"])", "layer-removes-all"},
      {"a default that is gone", R"("/layers/0/fields/0/default": "drover")", "unknown-value"},
      {"no new default", R"x("/layers/0/fields/0/default": "(gone)")x", "layer-removes-default",
       "/layers/0/fields/0/removeValues"},
      {"a mixed ladder", R"("/layers/0/difficultyLadder": [{"label": "A", "dc": 1}, {"label": "B", "successes": 1}])",
       "ladder-shape"},
      {"a step of another kind", R"("/layers/0/difficultyLadder/0": {"label": "A", "dc": 1})", "ladder-shape"},
      {"a step with no number", R"x("/layers/0/difficultyLadder/0/successes": "(gone)")x", "missing-key"},
      {"a step out of reach", R"("/layers/0/difficultyLadder/0/successes": 21)", "unreachable"},
      {"a target out of range", R"("/layers/0/difficultyLadder/0/target": 10)", "unreachable"},
      {"an unknown catalog", R"("/layers/0/catalogs/0/id": "books")", "unknown-name"},
      {"an unknown filter", R"("/layers/0/catalogs/0/hide/filter": "size")", "unknown-name"},
      {"no comparison", R"("/layers/0/catalogs/0/hide": {"filter": "price"})", "exactly-one"},
      {"a number against tags", R"("/layers/0/catalogs/0/hide": {"filter": "craft", "below": 1})", "wrong-comparison"},
      {"text against a number", R"("/layers/0/catalogs/0/hide": {"filter": "price", "notIn": ["low"]})",
       "wrong-comparison"},
      {"no money removed", R"("/layers/0/currencies": {})", "at-least-one"},
  };
  checkErrors(everyPart(), kMistakes);
}

}  // namespace bombowa::test
