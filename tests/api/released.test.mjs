import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";
import { partsIn, released, reported, reportOn } from "../support/released.mjs";

const api = await load();
const { localStorage: storage } = JSON.parse(released("browser-storage.json"));
const tableIn = (text) => JSON.parse(text).table ?? text;

const cases = [
  ...Object.entries(reported.tables).map(([name, expected]) => [name, tableIn(released(name)), expected]),
  ...Object.entries(reported.storage).map(([key, expected]) => [key, tableIn(storage[key]), expected]),
];

for (const [name, saved, expected] of cases) {
  test(`the released table in ${name} opens whole, and is whole once saved again`, () => {
    const table = api.restoreTable(saved);
    assert.equal(table.ruleset(), JSON.parse(saved).ruleset);
    assert.deepEqual(partsIn(expected, reportOn(api, saved)), expected);
    assert.deepEqual(partsIn(expected, reportOn(api, table.save())), expected);
  });
}

test("the released arena file is valid, and has the same actions", () => {
  const [arena, { ruleset }] = [released("heist.arena.json"), JSON.parse(released("heist.table.json"))];
  assert.deepEqual(api.validateArena(arena, ruleset).diagnostics, []);
  const actions = api.openArena({ ruleset, arena, seed: 1 }).actions();
  assert.deepEqual(partsIn(reported.arena.actions, actions), reported.arena.actions);
});
