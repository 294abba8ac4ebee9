// Whether an hour under a busy tick hook, with nobody draining the log, takes more memory than its first minutes.
import { readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";

// The module keeps its memory to itself, so it is caught as it is made.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  memory = Object.values(made.instance.exports).find((exported) => exported instanceof WebAssembly.Memory);
  return made;
};
const api = await load();

const file = {
  version: 1,
  enemies: { damage: 0 },
  on: {
    start: ["scoreboard objectives add age dummy"],
    tick: [
      "scoreboard players add @e age 1",
      "say Tick",
      "[sheet: op=track track=stress by=1]",
      "[sheet: op=track track=stress by=-1]",
      "[skill_check: skill=Sneak dc=4]",
      "[clock: name=Alarm tick=1]",
    ],
    clockFilled: { Alarm: ["[clock: name=Alarm tick=-4]", "kill @e[type=goblin]"] },
  },
};
const ruleset = readFileSync(new URL("../../ruleset/examples/heist.json", import.meta.url), "utf8");
const arena = api.openArena({ seed: 1, ruleset, arena: JSON.stringify(file) });

/** Up to the last byte that was ever written, which is finer than the pages by which memory grows. */
const usedAfter = (minutes) => {
  arena.step({}, minutes * 3600);
  return new Uint8Array(memory.buffer).findLastIndex((byte) => byte !== 0);
};
const [early, late] = [usedAfter(2), usedAfter(58)];
console.log(`Memory in use after an hour: ${(late / early).toFixed(3)} times that after two minutes (${early} bytes)`);
console.log(`Replies in the table's history: ${arena.table.history().length}`);
