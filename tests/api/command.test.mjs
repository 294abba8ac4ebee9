import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const classic = "ruleset/examples/classic.json";
const bombowa = (args, input) => spawnSync(process.execPath, ["dist/cli.mjs", ...args], { input, encoding: "utf8" });

test("a valid file exits with 0 and names the API version", () => {
  const { status, stdout } = bombowa(["validate", classic]);
  assert.equal(status, 0);
  assert.equal(stdout, `${classic}: valid; Capability API 1.143\n`);
});

test("a mistake exits with 1, and is shown under its source line", () => {
  const misspelt = readFileSync(classic, "utf8").replace('"ability": "nerve"', '"ability": "nevre"');
  const { status, stdout } = bombowa(["validate", "-"], `\uFEFF${misspelt.replaceAll("\n", "\r\n")}`);
  const [message, source, marks] = stdout.split("\n");
  assert.equal(status, 1);
  assert.match(message, /^-:\d+:\d+: error: .*nevre.*nerve/);
  assert.equal(marks, " ".repeat(source.indexOf('"nevre"')) + "^^^^^^^");
});

test("a file's control characters never reach the terminal", () => {
  const { status, stdout } = bombowa(["validate", "-"], '{"\\u001b[2J": 1, "x": "\u009b"}');
  assert.equal(status, 1);
  assert.doesNotMatch(stdout.replaceAll("\n", ""), /\p{Cc}/u);
});

test("an unreadable file exits with 2, and the others are still reported", () => {
  const { status, stdout, stderr } = bombowa(["validate", "--json", "missing.json", classic]);
  assert.equal(status, 2);
  assert.match(stderr, /missing\.json/);
  assert.deepEqual(
    JSON.parse(stdout).map(({ file, valid }) => [file, valid]),
    [[classic, true]],
  );
});

test("a wrong call exits with 2", () => {
  for (const args of [[], ["validate"], ["check", classic], ["validate", "--loud", classic]]) {
    assert.equal(bombowa(args).status, 2, args.join(" "));
  }
});
