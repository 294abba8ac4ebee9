// Which earlier versions are kept as they age. This needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";

const { outputFiles } = buildSync({ entryPoints: ["web/page/storage/versions.ts"], format: "esm", write: false });
const { surplus } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

test("a day of pauses thins to a few dozen, and keeps the newest ten, the first, and all taken before an action", () => {
  const now = Date.parse("2026-03-02T00:00:00Z");
  const versions = Array.from({ length: 2880 }, (_, age) => ({
    age,
    reason: age % 100 === 50 ? "paste" : "pause",
    savedAt: new Date(now - 1 - age * 30_000).toISOString(),
  }));
  const dropped = new Set(surplus(versions, now));
  const kept = (reason) =>
    versions.filter((each) => each.reason === reason && !dropped.has(each)).map(({ age }) => age);
  const every = (step, from, count) => Array.from({ length: count }, (_, at) => from + at * step);
  assert.equal(kept("paste").length, 29);
  assert.deepEqual(kept("pause"), [
    ...every(1, 0, 10),
    ...every(2, 10, 5),
    ...every(20, 20, 5),
    ...every(120, 120, 23),
    2879,
  ]);
});
