// What exact odds cost, for an everyday pool and for the largest case of each kind of dice.
import assert from "node:assert/strict";
import { Die } from "dice-pool-calc";
import { load } from "../../dist/bombowa.mjs";
import { bestTimes, frame, milliseconds, report } from "./measure.mjs";

const api = await load();

/** One character for each number, which is their score in the ability "n". */
function tableOf(resolution, numbers) {
  const ruleset = {
    schemaVersion: 1,
    id: "odds",
    version: 1,
    name: "Odds",
    coverage: { summary: "Checks only." },
    resolution: {
      abilityModifier: { op: "identity" },
      proficiencyTiers: [{ id: "none", label: "Untrained" }],
      difficultyLadder: [resolution.kind === "dice-pool" ? { label: "Fair", successes: 1 } : { label: "Fair", dc: 1 }],
      ...resolution,
    },
    sheet: {
      version: 1,
      abilities: [{ id: "n", label: "N", min: -9999, max: 9999, default: 0 }],
      live: { pools: [{ id: "luck", label: "Luck", max: { const: 100 } }] },
    },
    gm: { checkGuidance: "Roll." },
  };
  const characters = numbers.map((n, index) => ({ name: `Roller ${index}`, build: { abilities: { n } } }));
  return api.openTable(JSON.stringify(ruleset), { characters });
}

async function frames(title, resolution, numbers, attributes) {
  const table = tableOf(resolution, numbers);
  const odds = () => table.odds(numbers.length > 1 ? "party" : null, { skill: "n", ...attributes });
  assert.equal(Object.keys(odds()).length, 4, `${title} is not rolled`);
  const [time] = await bestTimes(7, [odds]);
  report(`${title}: 60 Hz frames`, time / frame, milliseconds(time));
  table.dispose();
}

const pool = (max, target, more) => ({
  kind: "dice-pool",
  pool: { min: 1, max },
  target: { default: target, min: target, max: target },
  cancel: { upTo: 1 },
  ...more,
});
const fullPool = (explodeFrom, upTo) =>
  pool(100, 50, {
    die: { sides: 100 },
    explode: { from: explodeFrom },
    double: { from: 70 },
    botch: { upTo: 20, rule: "halfOrMore" },
    reroll: [{ id: "again", upTo, mode: "until" }],
  });
const symbolDie = (id, symbol) => ({
  id,
  label: id,
  faces: Array.from({ length: 20 }, (_, face) => Array(face % 4).fill(symbol)),
});
const symbols = {
  kind: "symbol-pool",
  symbols: [
    { id: "hit", label: "Hit" },
    { id: "miss", label: "Miss", cancels: "hit" },
    { id: "star", label: "Star", counts: "hit" },
    { id: "skull", label: "Skull", counts: "miss" },
  ],
  dice: ["hit", "miss", "star", "skull"].map((symbol) => symbolDie(symbol, symbol)),
  success: { symbol: "hit" },
  criticalSuccess: "star",
  criticalFailure: "skull",
  pool: { die: "star", max: 12 },
  difficulty: { die: "skull", max: 12 },
  boost: { die: "hit", max: 6 },
  setback: { die: "miss", max: 6 },
};
const highest = {
  kind: "dice-highest",
  die: { sides: 100 },
  pool: { min: 1, max: 20 },
  keep: 3,
  critical: { count: 10, face: 50 },
  dark: { label: "Dark", max: 10 },
  spend: [{ pool: "luck", amount: 1, dice: 10, perCheck: { const: 100 } }],
};
const tenDice = { count: 10, sides: 1000 };
const rethrowing = { dc: 100, reroll: "again" };
const crowd = Array.from({ length: 64 }, (_, index) => 100 - index);

await frames(
  "15d10, exploding, ones cancel and botch",
  pool(15, 7, { explode: { from: 10 }, botch: { upTo: 1 } }),
  [15],
  {
    dc: 3,
  },
);
await frames("100d100, every rule, exploding from 90", fullPool(90, 50), [100], rethrowing);
await frames("100d100, every rule, exploding from 30", fullPool(30, 60), [100], rethrowing);
await frames("The same for a group of 64, each with a different pool", fullPool(30, 60), crowd, rethrowing);
await frames("10d1000 with advantage", { kind: "dice-sum", dice: tenDice, advantage: true }, [-5000], {
  dc: 5,
  mode: "advantage",
});
await frames(
  "Open-ended d1000 with advantage",
  { kind: "dice-sum", dice: { count: 1, sides: 1000 }, openEnded: { high: 500, low: 499 }, advantage: true },
  [0],
  { dc: 5, mode: "advantage" },
);
await frames("The highest 3 of 1,030d100", highest, [20], { dc: 40, dark: 10, spend: "luck:100" });
await frames("10d1000 against a target", { kind: "roll-against", dice: tenDice }, [5000], { dc: 0 });
await frames("36 symbol dice of 20 faces", symbols, [12], { dc: 12, bonus: 6, setback: 6 });

const table = tableOf(pool(100, 7), [100]);
const ours = () => table.odds(null, { skill: "n", dc: 30 }).success;
// The library that we compare against gets its best case: dice already reduced to what they score.
const scoringDie = Die.d(10).interpret((face) => (face >= 7 ? 1 : face === 1 ? -1 : 0));
const theirs = () =>
  Die.pool((net, score) => net + score, 0, Array(100).fill(scoringDie)).outcomes.reduce(
    (total, chance, net) => total + (net >= 30 ? chance : 0),
    0,
  );
assert.ok(Math.abs(ours() - theirs()) < 1e-9);
const [time, peerTime] = await bestTimes(30, [ours, theirs]);
report("100d10, ones cancel: times as fast as dice-pool-calc", peerTime / time, milliseconds(time, peerTime), {
  atLeast: 10,
});
