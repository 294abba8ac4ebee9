import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const ferry = readFileSync("tests/fixtures/ferry.json", "utf8");
const misfitsOf = (build) => api.openTable(ferry, { characters: [{ name: "Ada", build }] }).misfits("Ada");

test("each id, tier, value and type that the rules cannot read is named", () => {
  const found = misfitsOf({
    abilities: { Grip: 3 },
    skills: { row: " trained ", dive: "trained" },
    saves: { "a/b": "trained" },
    bonuses: { row: 1, rwo: 1 },
    fields: { xp: "12", debt: 999, trade: "Drover", creditor: 7 },
    lists: { knack: [], knacks: [{ name: "Knots", _catalog: "a:b" }, { uses: true }] },
  });
  assert.deepEqual(
    found.map(({ pointer, code, message }) => [pointer, code, /mean "(\w+)"/.exec(message)?.[1]]),
    [
      ["/abilities/Grip", "unknown-id", "grip"],
      ["/skills/row", "unknown-tier", "trained"],
      ["/saves/a~1b", "unknown-id", undefined],
      ["/bonuses/rwo", "unknown-id", "row"],
      ["/fields/creditor", "not-text", undefined],
      ["/fields/trade", "unknown-value", "drover"],
      ["/fields/xp", "not-a-number", undefined],
      ["/lists/knack", "unknown-id", "knacks"],
      ["/lists/knacks/1/uses", "not-a-number", undefined],
    ],
  );
});

test("a value that only looks like one on offer is told as that", () => {
  const [{ message }] = api
    .openTable(ferry.replace('"drover"', '"żeglarz"'), {
      characters: [{ name: "Ada", build: { fields: { trade: "żeglarz".normalize("NFD") } } }],
    })
    .misfits();
  assert.match(message, /only looks like "żeglarz": .* separate accent mark/);
});

test("the list stops at 20", () => {
  assert.equal(misfitsOf({ lists: { knacks: Array(100).fill({ colour: 1 }) } }).length, 20);
});

test("blank sheets and the examples' characters have none", () => {
  assert.deepEqual(misfitsOf(undefined), []);
  for (const file of readdirSync("ruleset/examples").filter((name) => name.endsWith(".table.json"))) {
    const [ruleset, ready] = [file.replace(".table", ""), file].map((name) =>
      readFileSync(`ruleset/examples/${name}`, "utf8"),
    );
    const table = api.openTable(ruleset, { characters: JSON.parse(ready).characters });
    assert.deepEqual(
      table.characters().flatMap((name) => table.misfits(name)),
      [],
      file,
    );
  }
});
