import assert from "node:assert/strict";
import { test } from "node:test";
import { affectedBy } from "../../tools/affected.mjs";
import { filesUsedBy, withAllTheyUse } from "../../tools/dependencies.mjs";
import { layerFault } from "../../tools/layers.mjs";

test("a folder may use itself and earlier folders, and no later or unlisted one", () => {
  assert.equal(layerFault("engine/table/a.cpp", "engine/table/b.h"), undefined);
  assert.equal(layerFault("engine/table/a.cpp", "ruleset/model/b.h"), undefined);
  assert.match(layerFault("engine/rules/a.cpp", "engine/tags/b.h"), /engine\/tags comes after engine\/rules/);
  assert.match(layerFault("web/api/a.ts", "web/page/b.ts"), /comes after/);
  assert.match(layerFault("engine/new/a.cpp", "engine/base/b.h"), /engine\/new has no place/);
});

test("the scoreboard uses only the base, and panes do not use each other", () => {
  assert.equal(layerFault("engine/scoreboard/run/a.cpp", "ruleset/json/b.h"), undefined);
  assert.match(layerFault("engine/scoreboard/run/a.cpp", "ruleset/model/b.h"), /library of its own/);
  assert.match(layerFault("web/page/game/a.ts", "web/page/editor/b.ts"), /only through the workspace/);
});

test("includes and imports are followed to the files that they name", () => {
  assert.ok(filesUsedBy("engine/rules/clocks.h").includes("ruleset/model/ruleset.h"));
  assert.ok(filesUsedBy("web/api/index.ts").includes("web/api/core.ts"));
  assert.ok(withAllTheyUse(["engine/rules/clocks.cpp"]).has("ruleset/messages/wording.h"));
});

test("a change calls for the tests of its own room and of those that use it", () => {
  assert.deepEqual(affectedBy(["engine/rules/clocks.cpp"]), {
    programs: ["engine", "game"],
    scripts: ["tests/api", "tests/docs"],
  });
  assert.deepEqual(affectedBy(["web/page/main.tsx", "tests/api/bag.test.mjs", "tests/browser/game.test.mjs"]), {
    programs: [],
    scripts: ["tests/browser", "tests/api/bag.test.mjs"],
  });
  assert.deepEqual(affectedBy(["tests/game/play/match.h", "docs/table.md"]), {
    programs: ["game"],
    scripts: ["tests/docs"],
  });
});
