// Catalogs of 2,000 entries against catalogs of 200: a ratio near 10 is linear.
import { readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";

function rulesetText(count) {
  const ruleset = JSON.parse(readFileSync("tests/fixtures/catalogs.json", "utf8"));
  ruleset.catalogs[0].entries = Array.from({ length: count }, (_, n) => ({
    id: `art-${n}`,
    label: `Art ${n}`,
    filters: { tier: n },
    ...(n % 4 === 0 && { variants: [`art-${n + 1}`] }),
    ...(n % 4 === 1 && { variantOf: `art-${n - 1}` }),
    mechanics: {},
    rows: [
      {
        list: "tricks",
        values: { name: `A${n}`, uses: 1 },
        scaled: { uses: { from: { field: "rank" } } },
        standsFor: `arts/art-${count - 1}`,
      },
    ],
  }));
  return JSON.stringify(ruleset);
}

/** The fastest of many turns for each job. The jobs take turns, so that a busy machine slows all alike. */
function fastest(jobs) {
  const best = jobs.map(() => Infinity);
  for (let turn = 0; turn < 40; turn++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      if (!job()) throw new Error("The benchmark's job has failed.");
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

const api = await load();
const texts = [rulesetText(2000), rulesetText(200)];
const tables = texts.map((text) => api.openTable(text, { characters: [{ name: "Ada" }] }));
const jobs = {
  validate: texts.map((text) => () => api.validate(text).valid),
  search: tables.map((table) => () => table.entries(0, "arts", { search: "art 1" }).total > 0),
  filters: tables.map((table) => () => table.catalogs(0).length > 0),
};
for (const [name, pair] of Object.entries(jobs)) {
  const [large, small] = fastest(pair);
  console.log(
    `${name}, 2,000 entries: ${(large / small).toFixed(1)} times that of 200 (${large.toFixed(1)} ms, ${small.toFixed(2)} ms)`,
  );
}
