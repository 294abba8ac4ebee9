import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { load } from "../../dist/bombowa.mjs";
import { bombowa } from "../support/command.mjs";

const api = await load();
const gone = undefined;

/** A fixture with the values at these pointers replaced. */
function edited(name, edits = {}) {
  const ruleset = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
  for (const [pointer, value] of Object.entries(edits)) {
    const keys = pointer.split("/").slice(1);
    keys.slice(0, -1).reduce((holder, key) => holder[key], ruleset)[keys.at(-1)] = value;
  }
  return JSON.stringify(ruleset);
}

/** Each row is a pointer, a wrong value, the error's code, and any further edits that the mistake needs. */
function refuses(title, name, base, rows) {
  test(title, () => {
    const wrong = rows.flatMap(([pointer, value, code, more = {}]) => {
      const edits = Object.entries({ ...more, [pointer]: value }).map(([key, each]) => [
        key.startsWith("/") ? key : `${base}/${key}`,
        each,
      ]);
      const found = api.validate(edited(name, Object.fromEntries(edits))).diagnostics;
      const isRight = found.length === 1 && found[0].code === code && found[0].severity === "error";
      return isRight ? [] : [`${pointer}: wanted ${code}, got ${found.map((each) => `${each.code} ${each.pointer}`)}`];
    });
    assert.deepEqual(wrong, []);
  });
}

const fitsSchema = new Ajv({ strictTypes: false }).compile(api.schema());
for (const name of ["fights", "fights-pool", "fights-symbols"]) {
  test(`the ${name} fixture is valid, checked in full, and fits the schema`, () => {
    const { diagnostics, unchecked } = api.validate(edited(name));
    assert.deepEqual([diagnostics, unchecked], [[], []]);
    assert.ok(fitsSchema(JSON.parse(edited(name))), JSON.stringify(fitsSchema.errors));
  });
}

refuses("the rules of battle", "fights", "/battle", [
  ["health/pool", "heat", "pool-starts-empty"],
  ["energy/pool", "life", "already-used"],
  ["slots/0/pool", "spark", "already-used"],
  ["slots/1", { pool: "heat", level: 1 }, "repeated"],
  ["skills/0/list", "spells", "unknown-name"],
  ["skills/0/onlyWhen", "circle", "wrong-field-type"],
  ["skills/0/onlyWhen", gone, "needs-key"],
  ["skills/0/alwaysWhen/equals", "0", "wrong-comparison"],
]);

refuses("the rules of combat", "fights", "/combat", [
  ["kind", "dice-pool", "wrong-kind"],
  ["attackRoll", gone, "missing-key"],
  ["pool", {}, "conflicting-key"],
  ["defense", { derived: "lode" }, "unknown-name"],
  ["economy/budgets/2", { id: "act", label: "Act", per: "turn" }, "duplicate-id"],
  ["opportunity/budget", "react", "unknown-name"],
  ["attackRoll/dice/count", 2, "needs-one-die"],
  ["attackRoll/naturals/max", "hit", "needs-key"],
  ["damage", { minimum: { const: 1 } }, "needs-key"],
  ["cover/saves/0", "sneak", "unknown-name"],
  ["styles/0", "other", "not-listed"],
  ["styles/1", "Home Brew", "bad-id"],
  ["standard/3", "search", "needs-key"],
  ["standard/3", "dash", "repeated"],
  ["standard/2", "hide", "not-listed"],
  ["damageTypes/2", " CUT", "repeated"],
  ["threat/tiers/0/health/0", 9, "above-limit"],
  ["spendLimits/1", { pool: "spark", max: { const: 1 }, per: "turn" }, "repeated"],
  ["initiative/pool", { const: 1 }, "exactly-one"],
  ["initiative/plus", 1, "needs-key"],
  ["attacks/0/name", "swing", "wrong-field-type"],
  ["attacks/0/damage/dice/column", "edge", "wrong-field-type"],
  ["attacks/0/range/long/const", 3, "below-limit"],
  ["attacks/0/strikes/const", 0, "below-limit"],
  ["attacks/0/strikes", gone, "needs-key"],
  ["concentration/text", "notes", "unknown-name"],
  ["dying/failures", "rallies", "already-used"],
  ["dying/failures", "wounds", "not-plain-track"],
  ["/sheet/live/tracks/1/max", { const: 3 }, "unfit-track"],
]);

refuses("the rules of conditions, levels and contests", "fights", "/combat", [
  ["conditions/2", { condition: "dazed" }, "repeated"],
  ["conditions/0/condition", "dizzy", "unknown-name"],
  ["conditions/0/effects/1", "cannot-act", "needs-key"],
  ["conditions/0/whileSourceInSight/0", "cannot-act", "not-listed"],
  ["conditions/1/kinds/1", "held", "duplicate-id"],
  ["conditions/1/vulnerable/0", "frost", "unknown-name"],
  ["conditions/1/resist/0/except/0", "gold", "unknown-name"],
  ["conditions/1/conditionImmunities/0", "slips", "unknown-name"],
  ["conditions/1/modifiers/0", { to: "speed" }, "at-least-one"],
  ["conditions/1/modifiers/0", { to: "speed", flat: 0 }, "zero"],
  ["conditions/1/modifiers/0", { to: "speed", flat: 1, minus: true }, "needs-key"],
  ["conditions/1/modifiers/0", { to: "speed", times: 1.5 }, "not-allowed"],
  ["conditions/1/modifiers/0/to", "defense", "needs-key"],
  ["conditions/1/modifiers/0", { to: "attacks-taken", flat: 1 }, "needs-key"],
  ["conditions/1/modifiers/0", { to: "save-difficulty", add: { const: 1 } }, "missing-key"],
  ["conditions/1/modifiers/1/times", 2, "not-allowed"],
  ["levels/0/at", 5, "above-limit"],
  ["levels/0/at", 4, "repeated"],
  ["levels/0/track", "wounds", "not-plain-track"],
  ["levels/2/effects/0", "ends-on-damage", "needs-source"],
  ["levels/1/defeats", gone, "at-least-one"],
  ["contests/0/difficulty", 9, "conflicting-key"],
  ["contests/0/defender", gone, "exactly-one"],
  ["contests/0/attacker/checks/1", "force", "repeated"],
  ["contests/0/onWin", {}, "at-least-one"],
  ["contests/1/onWin/applies", [{ condition: "held" }], "already-used"],
]);

refuses("the rules of a creature", "fights", "/catalogs/2/entries/0/creature", [
  ["tier", "boss", "unknown-name"],
  ["defense", gone, "missing-key"],
  ["actions", [], "too-few", { riders: gone }],
  ["saves", { sneak: 1 }, "unknown-name"],
  ["speeds", { swim: 3 }, "needs-key"],
  ["soak", {}, "needs-key"],
  ["hardness", 1, "needs-key"],
  ["loot", "hoard", "unknown-name"],
  ["signaturePoints", gone, "missing-key"],
  ["signaturePoints", 1, "above-limit"],
  ["riders/0/actions/0", "sting", "unknown-name"],
  ["riders/0/amount", {}, "at-least-one"],
  ["actions/0/toHit", 1, "conflicting-key"],
  ["actions/0/sequence/0/action", "dust", "unfit-step"],
  ["actions/1/budget", "move", "unknown-name"],
  ["actions/1/damage/dice", "1d4 + 1", "bad-dice"],
  ["actions/1/damage/plus/0/save/difficulty", gone, "missing-key"],
  ["actions/1/range/long", 1, "below-limit"],
  ["actions/1/upgrades", 1, "needs-key"],
  ["actions/2/save", gone, "missing-key"],
  ["actions/2/applies/0/saveEnds", gone, "missing-key"],
  ["actions/2/applies/0/saveEnds/at", "days", "missing-key"],
  ["actions/2/applies/0/when", {}, "conflicting-key"],
  ["actions/2/area/width", 1, "needs-key"],
  ["actions/2/area/shape", "wall", "missing-key"],
  ["actions/2/recharge/from", 7, "above-limit"],
  ["actions/3/targetCount", 2, "conflicting-key"],
  ["actions/3/reaction/cancels", true, "needs-key"],
  ["mind", "clever", "not-allowed"],
]);

refuses("the rules of a creature's sheet", "fights", "/catalogs/2/entries/1/creature", [
  ["health", 5, "conflicting-key"],
  ["sheet/abilities/might", 10, "out-of-range"],
  ["sheet/saves/duck", "trained", "tier-not-offered"],
  ["sheet/bonuses/sneak", 0.5, "not-integer"],
  ["sheet/fields/rank", "high", "wrong-type"],
  ["sheet/lists/arms", [{ name: "A" }, { name: "B" }, { name: "C" }], "too-many"],
  ["sheet/lists/arms/0/name", gone, "missing-cell"],
  ["sheet/lists/arms/0/_catalog", "book/bolt", "list-not-fed"],
  ["sheet/lists/tricks/0/_catalog", "book/volt", "unknown-name"],
]);

refuses("the rules of mechanics", "fights", "/catalogs/0/entries", [
  ["0/mechanics/attackRoll", false, "needs-key"],
  ["0/mechanics/free", true, "conflicting-key"],
  ["0/mechanics/damageType", "frost", "unknown-name"],
  ["0/mechanics/targets", "self", "conflicting-key"],
  ["0/mechanics/amountAdd", { livePool: "life" }, "live-dependency"],
  ["0/mechanics/cost/0/pool", "mana", "unknown-name"],
  ["0/mechanics/longRange", 9, "out-of-range"],
  ["0/mechanics/pull", 1, "conflicting-key"],
  ["0/mechanics/usableWhen/atMost", 0, "below-limit"],
  ["0/mechanics/check", { dice: 1 }, "wrong-kind"],
  ["0/mechanics/applies", Array(7).fill({ condition: "held", duration: "instant" }), "too-many"],
  ["1/mechanics/kind", "debuff", "needs-key"],
  ["1/mechanics/targets", "enemy", "needs-key"],
  ["1/mechanics/restore/pool", "life", "already-used"],
  ["1/mechanics/ends", { conditions: ["dazed"], count: 2 }, "above-limit"],
  ["1/mechanics/tracks/0/by", 0, "zero"],
  ["/combat/dying", gone, "needs-key"],
  ["/combat/abilities/0/saveDifficulty", gone, "needs-key", { "2/mechanics/save": gone }],
  ["2/mechanics/save/difficulty", 9, "unknown-key"],
  ["2/mechanics/reaction", { on: "falls", against: { catalogs: ["book"] } }, "conflicting-key"],
  ["2/mechanics/reaction/against/entries/0", "tome/bolt", "unknown-name"],
  ["2/mechanics/standard/budget", "act", "already-used"],
  ["2/mechanics/standard/actions/0", "hide", "not-listed"],
  ["2/mechanics/contextual/modifiers/0/to", "attacks", "not-allowed"],
  ["3/mechanics/kind", "buff", "needs-key"],
  ["3/mechanics/concentration", false, "conflicting-key"],
  ["3/mechanics/rider/sources/0", "tricks", "not-listed"],
  ["3/mechanics/rider/requires/column", "ready", "unknown-name"],
]);

refuses("the rules of items", "fights", "/items", [
  ["binding/max", { livePool: "life" }, "live-dependency"],
  ["carry/stat", "dice", "wrong-field-type"],
  ["carry", gone, "needs-key"],
  ["stats/0/min", -1, "out-of-range"],
  ["currencies/0/units/0/value", 2, "needs-element"],
  ["currencies/0/units/1/value", 1, "repeated"],
  ["rarityCaps/0/stats/weight", 21, "out-of-range"],
  ["lootTables/0/entries/0/item", "book/bolt", "not-items"],
  ["lootTables/0/entries/0/item", "kit/axe", "unknown-name"],
  ["lootTables/0/entries/0/coins", "penny", "exactly-one"],
  ["lootTables/0/entries/1/filter", {}, "at-least-one"],
  ["market/prices/1/default", true, "one-default"],
  ["market/places/0/purse/unit", "coin", "unknown-name"],
  ["market/sellers/0/stock/table", "hoard", "unknown-name"],
  ["freeform", "refuse", "conflicting-key"],
  ["startingGear/0", { id: "none", label: "None" }, "at-least-one"],
  ["startingGear/0/lines/0/item", "kit/bed", "service-as-gear"],
  ["startingGear/0/lines/0", { item: "kit/tonic", count: 101 }, "above-limit"],
  ["startingGear/0/lines/1/roll", gone, "needs-key"],
  ["startingGear/0/lines/2/equip", true, "needs-key"],
]);

refuses("the rules of an item", "fights", "/catalogs/1/entries", [
  ["0/item/rarity", "epic", "unknown-name"],
  ["0/item/sold/place", "city", "unknown-name"],
  ["0/item/slots", {}, "needs-key"],
  ["0/item/toggle", gone, "needs-key"],
  ["0/item/attack/toHit/abilities/stat", "bite", "unfit-stat"],
  ["0/item/attack/toHit/target", 6, "needs-key"],
  ["0/item/attack/damage/type/stat", "grip", "unfit-stat"],
  ["0/item/attack/damage/dice/stat", "weight", "wrong-field-type"],
  ["0/item/attack/damage/sheetBonus", gone, "needs-key"],
  ["0/item/attack/damage", {}, "missing-key", { "0/item/attack/onHit": gone }],
  ["0/item/attack/ammo/recover", 0.5, "conflicting-key"],
  ["0/item/attack/modes/0/ammo", 4, "above-limit"],
  ["0/item/attack/onHit/0/rounds", 1, "conflicting-key"],
  ["/combat/offHand", gone, "needs-key"],
  ["1/item/stack", gone, "missing-key"],
  ["1/item/use/charges", gone, "charges-unspent"],
  ["1/item/use/consumes", true, "conflicting-key"],
  ["1/item/use/budget", gone, "missing-key"],
  ["1/item/use/saveDifficulty", gone, "missing-key"],
  ["1/item/use/attackRoll", gone, "needs-key"],
  ["1/item/use/reaction", true, "wrong-type"],
  ["1/item/use/kind", "utility", "needs-key"],
  ["1/item/use/cost", [], "unknown-key"],
  ["1/item/moreUses", [{ label: "More", use: { kind: "buff", budget: "move" } }], "unknown-name"],
  ["1/item/charges/recharge/rests/0", "nap", "unknown-name"],
  ["1/item/charges/breaksOn/atMost", 21, "above-limit"],
  ["2/item/carried", { abilities: {} }, "at-least-one"],
  ["2/item/worn/abilities/might/set", 10, "above-limit"],
  ["2/item/worn/abilities/wits/add", 0, "zero"],
  ["2/item/requires/0/otherwise/abilities", { wits: { add: -1 } }, "conflicting-key"],
  ["3/item/use/restore/pool", "mana", "unknown-name"],
  ["4/item/cost", gone, "needs-key"],
  ["4/item/stack", 2, "conflicting-key"],
]);

refuses("the rules of a pool fight", "fights-pool", "/combat", [
  ["pool/damageTarget", 11, "above-limit"],
  ["pool/soak/byKind", { burn: { const: 1 } }, "unknown-name"],
  ["damage/minimum/const", -1, "below-limit"],
  ["damageKinds/byType", { frost: "gash" }, "unknown-name"],
  ["damageKinds/remap/0/to", "scratch", "unknown-name"],
  ["initiative/each", "round", "conflicting-key"],
  ["initiative/resource/base", 0, "below-limit"],
  ["initiative/resource/styles/0", { id: "rush", label: "Rush", spends: {} }, "needs-element"],
  ["initiative/resource/styles/1/spends/onMiss/0/1", -1, "below-limit"],
  ["conditions/0/modifiers/0/dice", "1d10", "conflicting-key"],
  ["/catalogs/0/entries/0/mechanics/amount/dice", "2d6", "wrong-die"],
  ["/catalogs/0/entries/0/mechanics/temporary", { flat: 1 }, "conflicting-key"],
  ["/catalogs/0/entries/0/mechanics/check/threshold", 3, "below-limit"],
  ["/catalogs/0/entries/0/mechanics/check/double", 10, "needs-key"],
  ["/catalogs/2/entries/0/creature/actions/0/damage/dice", "3d6", "wrong-die"],
]);

refuses("the rules of a symbol fight", "fights-symbols", "/combat/symbols/spends", [
  ["/sheet/live/tracks/0/default", 4, "unfit-track"],
  ["0/symbol", "hit", "already-used"],
  ["0/when", "any", "needs-key"],
  ["1/max", 2, "needs-key"],
  ["1/by", "target", "already-used"],
  ["0/condition", { id: "dazed", on: "target" }, "already-used"],
  ["2/track/id", "weary", "already-used"],
  ["/resolution/boost", gone, "needs-key"],
  ["/catalogs/0/entries/0/creature/actions/0/upgrades", 4, "above-limit"],
]);

test("slips in dice are mended", () => {
  const nearest = (dice) =>
    api.validate(edited("fights", { "/catalogs/0/entries/0/mechanics/amount/dice": dice })).diagnostics[0].nearest;
  assert.deepEqual(["d6", "2D6", "1d8 + 3", "2k6", "1d1"].map(nearest), ["1d6", "2d6", "1d8+3", "2d6", undefined]);
});

test("a word, a size and a place can each ask for a later Capability API", () => {
  const { features } = api.validate(
    edited("fights", {
      "/combat/standard/3": "disarm",
      "/catalogs/0/entries/1/mechanics/appliesSelf/0/duration/rounds": 1001,
    }),
  );
  const versionOf = (ending) => features.find(({ name }) => name.endsWith(ending))?.capabilityApi;
  assert.deepEqual(
    ["standard: disarm", "rounds > 1000", "to: health-max", "conditionImmunities: kinds"].map(versionOf),
    ["1.341", "1.482", "1.115", "1.258"],
  );
});

const partlyChecked = edited("fights", {
  "/combat/conditions/0/countsAs": ["held"],
  "/catalogs/2/entries/0/creature/actions/1/drain": { anything: 1 },
});

test("the report names each unchecked part by its labels", () => {
  const { valid, unchecked, uncheckedParts } = api.validate(partlyChecked);
  assert.ok(valid);
  assert.deepEqual(unchecked, ["/combat/conditions/0/countsAs", "/catalogs/2/entries/0/creature/actions/1/drain"]);
  assert.deepEqual(
    uncheckedParts.map(({ label, column, endColumn }) => [label, partlyChecked.slice(column - 1, endColumn - 1)]),
    [
      ["dazed › countsAs", '"countsAs"'],
      ["Foes › Moth › Bite › drain", '"drain"'],
    ],
  );
});

test("an undeclared name in an unchecked key is a warning", () => {
  const { valid, diagnostics } = api.validate(edited("fights", { "/combat/conditions/0/countsAs": ["helt"] }));
  assert.deepEqual(
    [valid, diagnostics.map(({ code, nearest }) => [code, nearest])],
    [true, [["unknown-name-unchecked", "held"]]],
  );
});

test("reading a hidden derived value or list is no warning", () => {
  const hideWhen = { field: "rank", equals: 1 };
  const sum = {
    id: "sum",
    label: "Sum",
    op: "sum",
    of: [{ derived: "load" }, { listSum: { list: "arms", column: "edge" } }],
  };
  const edits = { "/sheet/derived/0/hideWhen": hideWhen, "/sheet/lists/0/hideWhen": hideWhen, "/sheet/derived/1": sum };
  assert.deepEqual(api.validate(edited("fights", edits)).diagnostics, []);
});

test("the command calls a file valid only when all of it is checked, and --strict asks for that", () => {
  const loose = bombowa(["validate", "-"], partlyChecked);
  assert.equal(loose.status, 0);
  assert.match(
    loose.stdout,
    /^-:1:\d+: not checked: dazed › countsAs\n.*\n-: no mistake found, but 2 parts are not checked; .* or later\n$/,
  );
  const warned = edited("fights", { "/sheet/live/pools/2/max/const": 0 });
  const strictly = (text) => bombowa(["validate", "--strict", "-"], text).status;
  assert.deepEqual([partlyChecked, warned, edited("fights")].map(strictly), [1, 1, 0]);
});
