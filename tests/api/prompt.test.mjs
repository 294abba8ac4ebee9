import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const ruleset = JSON.parse(readFileSync(new URL("../fixtures/symbol-pool.json", import.meta.url), "utf8"));
ruleset.gmReference = "Wiatr 🪁 niesie. ".repeat(100).trim();
ruleset.gm.worldGuidance = "Cliffs everywhere.";
const open = () => api.openTable(JSON.stringify(ruleset), { characters: [{ name: "Ada" }] });

test("the turn follows the state, and the system text stays the same", () => {
  const table = open();
  const before = table.prompt();
  table.apply(`[sheet: op="spend" pool="nerve" amount="2"]`);
  const after = table.prompt();
  assert.deepEqual(Object.keys(after), ["system", "turn", "world"]);
  assert.match(before.turn, /\nNerve 5\/5\n/);
  assert.match(after.turn, /\nNerve 3\/5\n/);
  assert.equal(after.system, before.system);
  assert.ok(after.system.includes(ruleset.gmReference));
  assert.equal(after.world, "Cliffs everywhere.");
});

test("the parts make up the prompt, and their sizes are JavaScript's lengths", () => {
  const table = open();
  for (const options of [undefined, { split: true }, { budget: 4500 }]) {
    const { parts, sizes, opposition } = table.promptParts(options);
    for (const [place, text] of Object.entries(table.prompt(options))) {
      assert.equal(
        parts
          .filter((part) => part.place === place)
          .map((part) => part.text)
          .join("\n\n"),
        text,
      );
      assert.equal(sizes[place], text.length);
    }
    for (const part of parts) assert.equal(part.size, part.text.length);
    assert.equal(opposition, "engine");
  }
});

test("a budget cuts the reference for that call alone", () => {
  const table = open();
  const whole = table.prompt();
  const budget = whole.system.length + whole.turn.length - 300;
  const { system, turn } = table.prompt({ budget });
  assert.ok(system.length + turn.length <= budget);
  assert.match(system, /Wiatr.*GM rules reference cut for context limit/);
  assert.deepEqual(table.prompt({ budget: 1e300 }), whole);
  assert.deepEqual(table.prompt({ budget: Infinity }), whole);
});

test("wrong options get an Error", () => {
  const table = open();
  assert.throws(() => table.prompt(500), /Expected an object/);
  assert.throws(() => table.prompt({ budget: "big" }), /budget/);
  assert.throws(() => table.prompt({ budget: NaN }), /budget/);
  assert.throws(() => table.prompt({ split: "yes" }), /split/);
  assert.throws(() => table.prompt({ bugdet: 5 }), /bugdet/);
});
