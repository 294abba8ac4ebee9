// Seeded random sessions: typing, pastes, New, Open, switches, undo, deletes, reloads, a second tab and full storage.
// BOMBOWA_SESSIONS sets how many are played.
import assert from "node:assert/strict";
import { build } from "esbuild";
import { commonOptions } from "../../tools/bundle/options.mjs";
import { browserTest } from "./harness.mjs";
import { blankAddress, withTab } from "./tabs.mjs";
import { classic } from "./workshop.mjs";
import { playSession } from "./workspace-model.mjs";

async function bundle(globalName, modules) {
  const stdin = { contents: modules.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: "web" };
  const options = { ...commonOptions, stdin, globalName, format: "iife", minify: true, write: false };
  return (await build(options)).outputFiles[0].text;
}

browserTest("whatever was saved stays reachable", async () => {
  const coreScript = await bundle("loader", ["api/core.js"]);
  const parts = ["storage/library", "workspace/workspace", "workspace/opening", "workspace/restoring"];
  const tabScript = await bundle(
    "tab",
    parts.map((part) => `page/${part}.js`),
  );
  const kinds = new Set();
  for (let session = 1; session <= Number(process.env.BOMBOWA_SESSIONS ?? 4); session++) {
    await withTab({}, async (page) => {
      await page.goto(blankAddress);
      await page.evaluate(`${coreScript}; loader.loadCore().then((core) => void (window.core = core))`);
      const options = { seed: session * 7919, steps: 100, tabScript, classic, mostTabs: session % 3 === 1 ? 1 : 2 };
      for (const kind of Object.keys(await page.evaluate(playSession, options))) kinds.add(kind);
      assert.deepEqual(await page.pageErrors(), []);
    });
  }
  assert.equal(kinds.size, 22, "every kind of action was played");
});
