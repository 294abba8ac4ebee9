import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();

function* keysIn(holder, pointer = "") {
  for (const [key, value] of Object.entries(holder)) {
    if (key.startsWith("$")) continue;
    if (!Array.isArray(holder)) yield { holder, key, pointer };
    if (typeof value === "object" && value !== null) yield* keysIn(value, `${pointer}/${key}`);
  }
}

/** Doubles the last letter of each key in turn, and sorts the keys by what validation makes of that. */
function sweep(ruleset) {
  const result = { tried: 0, unnoticed: [], unexplained: [] };
  for (const { holder, key, pointer } of [...keysIn(ruleset)]) {
    const misspelt = key + key.at(-1);
    holder[misspelt] = holder[key];
    delete holder[key];
    const errors = api.validate(JSON.stringify(ruleset)).diagnostics.filter(({ severity }) => severity === "error");
    holder[key] = holder[misspelt];
    delete holder[misspelt];
    result.tried += 1;
    if (errors.length === 0) result.unnoticed.push(`${pointer}/${key}`);
    else if (errors.length > 1 || errors[0].nearest !== key) result.unexplained.push(`${pointer}/${key}`);
  }
  return result;
}

for (const name of ["fights", "fights-pool", "fights-symbols"]) {
  test(`each misspelt key of the ${name} fixture is one error that names the right key`, () => {
    const { unnoticed, unexplained } = sweep(JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8")));
    assert.deepEqual({ unnoticed, unexplained }, { unnoticed: [], unexplained: [] });
  });
}

for (const name of ["ember-roads", "ember-roads-items", "gravewatch"]) {
  const path = `../shared/corpus/${name}.json`;
  test(`${name} is checked in full, and 99 in 100 misspelt keys are noticed`, { skip: !existsSync(path) }, (t) => {
    const text = readFileSync(path, "utf8");
    const { valid, unchecked } = api.validate(text);
    assert.deepEqual({ valid, unchecked }, { valid: true, unchecked: [] });
    const { tried, unnoticed, unexplained } = sweep(JSON.parse(text));
    t.diagnostic(
      `${tried} keys: ${unnoticed.length} unnoticed, ${unexplained.length} without one error naming the key`,
    );
    assert.ok(tried > 500 && unnoticed.length <= tried / 100, unnoticed.join("\n"));
  });
}
