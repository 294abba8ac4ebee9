// How the example games play: a bot of three skills, with and without the action keys.
// Arguments: the number of seeds, then the examples to play.
import { existsSync, readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";
import { playRound, skills } from "./arena-bot.mjs";

const api = await load();
const [seeds = 20, ...chosen] = process.argv.slice(2);

function read(file) {
  const path = new URL(`../../ruleset/examples/${file}`, import.meta.url);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

function rounds(example, skill, acts) {
  const { characters } = JSON.parse(read(`${example}.table.json`));
  const options = { ruleset: read(`${example}.json`), arena: read(`${example}.arena.json`), characters, players: [0] };
  return Array.from({ length: Number(seeds) }, (_, seed) => {
    const arena = api.openArena({ ...options, seed });
    const round = playRound(arena, { example, skill, seed, acts });
    arena.dispose();
    return round;
  });
}

function quantile(played, key, share = 0.5) {
  const sorted = played.map((round) => round[key] ?? round.seconds).sort((a, b) => a - b);
  return Math.round(sorted[Math.floor(share * (sorted.length - 1))]);
}

for (const example of chosen.length > 0 ? chosen : ["classic", "heist", "horror", "adventure", "one-number"]) {
  for (const [name, skill] of Object.entries(skills)) {
    const plain = rounds(example, skill, false);
    const played = example === "classic" ? plain : rounds(example, skill, true);
    const uses = played[0].uses.map(
      (_, index) => played.reduce((sum, round) => sum + round.uses[index], 0) / played.length,
    );
    console.log(
      `${example}, ${name}: median ${quantile(played, "seconds")} s`,
      `(${quantile(played, "seconds", 0.1)} to ${quantile(played, "seconds", 0.9)}),`,
      `first harm at ${quantile(played, "firstHit")} s, ${quantile(played, "points")} points;`,
      `without actions ${quantile(plain, "seconds")} s, ${quantile(plain, "points")} points;`,
      `uses a round: ${uses.map((count) => count.toFixed(1)).join(", ") || "none"}`,
    );
  }
}
