// What a tick costs as the crowd grows, measured once the goblins have closed in on the player.
import { readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const ruleset = JSON.parse(readFileSync(new URL("../../ruleset/examples/classic.json", import.meta.url), "utf8"));
// The round must outlast the measurement.
ruleset.sheet.live.tracks = [{ id: "harm", label: "Harm", min: 0, max: 9999 }];
ruleset.combat = { health: { track: "harm" } };

function millisecondsPerTick(goblins) {
  const arena = api.openArena({ seed: 1, ruleset: JSON.stringify(ruleset) });
  for (let count = arena.state().enemies.length; count < goblins; count++) arena.board.run("summon goblin");
  arena.step({}, 300);
  const ticks = 20;
  const samples = Array.from({ length: 15 }, () => {
    const start = performance.now();
    arena.step({}, ticks);
    return (performance.now() - start) / ticks;
  });
  arena.dispose();
  return Math.min(...samples);
}

const [few, many] = [500, 5000].map(millisecondsPerTick);
console.log(`A tick with 5,000 goblins: ${(many / few).toFixed(1)} times one with 500`);
console.log(`A tick with 5,000 goblins: ${(many / (1000 / 60)).toFixed(2)} of a 60 Hz frame`);
