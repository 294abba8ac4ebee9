import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();

function* placesIn(holder, pointer = "") {
  for (const [key, value] of Object.entries(holder)) {
    yield { holder, key, value, pointer: `${pointer}/${key}` };
    if (typeof value === "object" && value !== null) yield* placesIn(value, `${pointer}/${key}`);
  }
}

/** Where the format allows null, or the content is not checked. */
const passes = /\/(\$comment|from\/sheet\/fields\/level)$/;

for (const name of ["builder", "catalogs", "fights", "fights-pool", "fights-symbols"]) {
  test(`null in place of any value of the ${name} fixture is one error, there`, () => {
    const ruleset = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
    const wrong = [];
    for (const { holder, key, value, pointer } of placesIn(ruleset)) {
      holder[key] = null;
      const found = api.validate(JSON.stringify(ruleset)).diagnostics.map((each) => each.pointer);
      holder[key] = value;
      if (found.join() !== (passes.test(pointer) ? "" : pointer)) wrong.push([pointer, found]);
    }
    assert.deepEqual(wrong, []);
  });
}
