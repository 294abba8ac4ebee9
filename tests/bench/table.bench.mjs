// A sheet command against parsing its ruleset, and a long history against a short one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const ferry = readFileSync(new URL("../fixtures/ferry.json", import.meta.url), "utf8");
const characters = [{ name: "Ada" }];

/** The best of several rounds, in milliseconds for one call. */
function timeOf(calls, work) {
  const rounds = Array.from({ length: 7 }, () => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) work(call);
    return (performance.now() - start) / calls;
  });
  return Math.min(...rounds);
}

/** 800 derived values, each reading the one before, a pool and a field, and as large as a ruleset may be. */
function chainedRuleset() {
  const document = JSON.parse(ferry);
  document.sheet.derived = Array.from({ length: 800 }, (_, index) => ({
    id: `link_${index}`,
    label: `Link ${index}`,
    op: "sum",
    of: [
      index === 0 ? { const: 1 } : { derived: `link_${index - 1}` },
      { livePool: "nerve" },
      { field: "xp" },
      ...Array(9).fill({ abilityMod: "grip" }),
    ],
  }));
  return JSON.stringify(document, null, 1);
}

const large = chainedRuleset();
const parsing = timeOf(20, () => JSON.parse(large));
console.log(`JSON.parse of a ${Math.round(large.length / 1024)} KB ruleset: ${parsing.toFixed(2)} ms`);

for (const [name, there, back] of [
  ["spend", "op=spend pool=nerve amount=1", "op=restore pool=nerve amount=1"],
  ["advance", "op=advance field=xp by=1", "op=advance field=xp by=-1"],
]) {
  const table = api.openTable(large, { characters });
  const command = (call) => table.apply(`[sheet: ${call % 2 === 0 ? there : back}]`);
  const lastLink = () => table.read("Ada", { derived: "link_799" });
  const before = lastLink();
  command(0);
  assert.equal(Math.abs(lastLink() - before), 800);
  command(1);

  const alone = timeOf(500, command);
  const withRead = timeOf(500, (call) => command(call) && lastLink());
  const share = (time) => `1/${(parsing / time).toFixed(0)} of that`;
  console.log(`${name}: ${share(alone)}; with the last derived value read, ${share(withRead)}`);
  table.dispose();
}

function playHistory(replies) {
  const table = api.openTable(ferry, { characters });
  for (let reply = 0; reply < replies; reply++) {
    table.apply(`The river turns. [sheet: op=note field=errand value=${reply}]`);
  }
  const saved = table.save();
  table.dispose();
  api.restoreTable(saved).dispose();
  return saved.length;
}

const [short, long] = [1000, 10_000].map((replies) => ({
  time: timeOf(1, () => playHistory(replies)),
  size: playHistory(replies),
}));
console.log(
  `10,000 replies against 1,000, played, saved and restored: ${(long.time / short.time).toFixed(1)} times the time, ` +
    `${(long.size / short.size).toFixed(1)} times the save's size`,
);
