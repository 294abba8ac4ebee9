// Catalogs of 2,000 entries against catalogs of 200.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";
import { bestTimes, linear, milliseconds, repeated, report } from "./measure.mjs";

function rulesetText(count) {
  const ruleset = JSON.parse(readFileSync("tests/fixtures/catalogs.json", "utf8"));
  ruleset.catalogs[0].entries = Array.from({ length: count }, (_, n) => ({
    id: `art-${n}`,
    label: `Art ${n}`,
    filters: { tier: n % 20 },
    ...(n % 4 === 0 && { variants: [`art-${n + 1}`] }),
    ...(n % 4 === 1 && { variantOf: `art-${n - 1}` }),
    mechanics: { kind: "buff" },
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

const api = await load();
const texts = [rulesetText(2000), rulesetText(200)];
const tables = texts.map((text) => api.openTable(text, { characters: [{ name: "Ada" }] }));
const jobs = {
  validate: (size) => api.validate(texts[size]).valid,
  search: (size) => tables[size].entries(0, "arts", { search: "art" }).total > 0,
  "list the filters": (size) => tables[size].catalogs(0).length > 0,
};
for (const [name, job] of Object.entries(jobs)) {
  assert.ok(job(0) && job(1));
  const [large, tenSmall] = await bestTimes(30, [() => job(0), repeated(10, () => job(1))]);
  const small = tenSmall / 10;
  report(`${name}, 2,000 entries: times the time of 200`, large / small, milliseconds(large, small), linear);
}
