import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();

test("a Map or Set is refused, not read as empty", () => {
  assert.throws(() => api.openScoreboard({ functions: new Map([["a:b", "say hi"]]) }), /not a Map or Set/);
  assert.throws(() => api.openArena({ layers: new Set(["curfew"]) }), /not a Map or Set/);
});
