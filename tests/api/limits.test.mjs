import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "../../dist/bombowa.mjs";
import { bombowa, command, folderWith } from "../support/command.mjs";
import { numbered } from "../support/large-ruleset.mjs";

const api = await load();
const ferryPath = "tests/fixtures/ferry.json";
const ferry = readFileSync(ferryPath, "utf8");
const manual = readFileSync("docs/limits.md", "utf8");
const tableOf = (character = {}) => api.openTable(ferry, { characters: [{ name: "Ada", ...character }] });
const withComment = (json) => ferry.replace("{", `{"$comment":${json},`);

/** Throws the first diagnostic, so that every limit is tried in the same way. */
function validate(text) {
  const [first] = api.validate(text).diagnostics.filter(({ code }) => code !== "wrong-type");
  if (first) throw new Error(first.message);
}

function runOrThrow(command) {
  const { failure } = api.openScoreboard().run(command);
  if (failure) throw new Error(failure.message);
}

const pair = () => api.openTable(ferry, { characters: [{ name: "Ada" }, { name: "Oda" }] });
const [groupCheck, loneCheck] = ["who=party", ""].map((who) => `[skill_check: skill=Row dc=9 ${who}]`);

function sheetOfSize(bytes) {
  const sizeWith = (notes) => JSON.stringify(JSON.parse(tableOf({ build: { notes } }).exportSheet(0))).length;
  // Each of these takes six bytes in JSON.
  const controls = "\x01".repeat(10_000);
  return { notes: controls + "x".repeat(bytes - sizeWith(controls)) };
}

for (const [row, limit, attempt] of [
  ["File", 524_288, (bytes) => validate(ferry.padEnd(bytes))],
  ["Nesting", 64, (depth) => validate(withComment("[".repeat(depth) + "]".repeat(depth)))],
  ["One array or object", 2000, (size) => validate(withComment(`[${Array(size).fill(0)}]`))],
  ["A reply", 100_000, (units) => tableOf().apply("ż".repeat(units))],
  ["A reply", 4000, (count) => pair().apply(groupCheck.repeat(count / 2) + loneCheck.repeat(count % 2))],
  ["Characters", 64, (count) => api.openTable(ferry, { characters: numbered(count, (n) => ({ name: `P${n}` })) })],
  ["Characters", 100, (units) => tableOf({ name: "a".repeat(units) })],
  ["A stored sheet", 65_536, (bytes) => tableOf({ build: sheetOfSize(bytes) })],
  ["Rows in a stored list", 500, (count) => tableOf({ build: { lists: { knacks: Array(count).fill({}) } } })],
  ["Rows in a stored list", 4000, (length) => tableOf({ build: { fields: { creditor: "ż".repeat(length) } } })],
  ["A command", 262_144, (bytes) => runOrThrow(`say ${"x".repeat(bytes - 4)}`)],
  ["Ticks in one", 1_000_000, (ticks) => api.openArena().step({}, ticks)],
  [
    "One array or object in an argument",
    100_000,
    (size) => tableOf().odds(0, Object.fromEntries(numbered(size, (n) => [`k${n}`, 1]))),
  ],
  [
    "Nesting of an argument",
    64,
    (depth) => tableOf().setBuild(0, { notes: JSON.parse("[".repeat(depth) + "]".repeat(depth)) }),
  ],
  ["Players, and creatures", 10_000, (count) => api.openScoreboard({ players: numbered(count, (n) => `p${n}`) })],
  ["Characters in one argument", 2 ** 26, (count) => api.openScoreboard().score("a".repeat(count), "n")],
]) {
  test(`${row}: ${limit} is taken, and one more is refused by the figure that the manual gives`, () => {
    assert.match(manual, new RegExp(`^\\| ${row}.*\\| .*\\b${limit.toLocaleString("en")}\\b`, "m"));
    attempt(limit);
    assert.throws(() => attempt(limit + 1), new RegExp(`\\b${limit}\\b`));
  });
}

test("a full history refuses a reply until it is cleared", () => {
  const table = tableOf();
  for (let reply = 0; reply < 50_000; reply++) table.apply("");
  assert.throws(() => table.apply("[sheet: op=spend pool=nerve amount=1]"), /\b50000\b/);
  assert.equal(table.read("Ada", { livePool: "nerve" }), 4);
  table.clearHistory();
  assert.equal(table.apply("Go on.").text, "Go on.");
  table.dispose();
});

test("an argument with too many values is refused before it is copied", () => {
  assert.match(manual, /^\| Values in one argument \| 4,000,000 /m);
  assert.throws(() => tableOf({ build: Array(4_000_000).fill(0) }), {
    code: "argument-too-large",
    message: /\b4000000\b/,
  });
});

test("a save past its size is refused as that", () => {
  assert.throws(() => api.restoreTable(" ".repeat(100_000_000)), { code: "save-too-large" });
});

test("the board refuses one holder past a million", () => {
  const board = api.openScoreboard({ commandLimit: 2_000_000 });
  board.run("scoreboard objectives add n dummy");
  for (let batch = 0; batch < 10; batch++) {
    board.define({ fill: numbered(100_000, (n) => `scoreboard players set h${batch}_${n} n 1`).join("\n") });
    board.run("function fill");
  }
  assert.equal(board.run("scoreboard players list").value, 1_000_000);
  assert.match(board.run("scoreboard players set more n 1").failure.message, /\b1000000\b/);
  board.dispose();
});

test("formulas that overflow give what JavaScript's doubles give", () => {
  const ruleset = JSON.parse(ferry);
  const of = [{ field: "xp" }, { field: "debt" }];
  const formulas = {
    sum: [{ op: "sum", of }, (a, b) => a + b],
    product: [{ op: "multiply", of }, (a, b) => a * b],
    negated: [{ op: "multiply", of: [{ derived: "product" }, { const: -1 }] }, (a, b) => a * b * -1],
    cancelled: [{ op: "sum", of: [{ derived: "product" }, { derived: "negated" }] }, (a, b) => a * b - a * b],
    least: [{ op: "min", of: [{ derived: "cancelled" }, of[0]] }, (a, b) => Math.min(a * b - a * b, a)],
    most: [{ op: "max", of: [of[0], { derived: "cancelled" }] }, (a, b) => Math.max(a, a * b - a * b)],
    scaled: [
      { op: "scale", of: { derived: "sum" }, multiplier: 2.5, round: "nearest" },
      (a, b) => Math.round((a + b) * 2.5),
    ],
  };
  ruleset.sheet.derived = Object.entries(formulas).map(([id, [rule]]) => ({ id, label: id, ...rule }));
  ruleset.sheet.live.pools[0].max = { derived: "cancelled" };
  const table = api.openTable(JSON.stringify(ruleset), { characters: [{ name: "Ada" }] });

  const finite = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(1e308, -1e308, 0));
  const agrees = (xp, debt) => {
    table.setBuild("Ada", { fields: { xp, debt } });
    for (const [derived, [, expected]] of Object.entries(formulas)) {
      assert.equal(table.read("Ada", { derived }), expected(xp, debt) + 0, derived);
    }
    assert.equal(table.read("Ada", { livePool: "nerve" }), 0);
  };
  fc.assert(fc.property(finite, finite, agrees), { seed: 7, examples: [[1e308, 1e308]] });
});

const badFiles = {
  "huge.txt": "x".repeat(100_000_000),
  "brackets.txt": "[".repeat(100_000),
  "overflow.txt": '{ "v": 1e999 }',
  "surrogate.txt": '{ "v": "\\ud800" }',
  "nul.txt": '{ "v": "\0" }',
};
const folder = folderWith(badFiles);

test("validate names what is wrong with each kind of bad file", () => {
  const { status, stdout } = bombowa([
    "validate",
    "--json",
    ...Object.keys(badFiles).map((name) => join(folder, name)),
  ]);
  assert.equal(status, 1);
  assert.deepEqual(
    JSON.parse(stdout).map(({ diagnostics }) => diagnostics.map(({ code }) => code)),
    [["too-large"], ["too-deep"], ["json-number-overflow"], ["json-lone-surrogate"], ["json-nul"]],
  );
});

test("every file that the command reads is refused in a few plain lines that name it", () => {
  const callsWith = (path) => [
    ["validate", ferryPath, "--arena", path],
    ["odds", path],
    ["prompt", ferryPath, "--character", `Ada=${path}`],
    ["run", ferryPath, "--restore", path],
    ["scoreboard", path],
    // Any text is a reply, unless it is too long.
    ...(path.endsWith("huge.txt") ? [["run", ferryPath, path]] : []),
  ];
  for (const name of Object.keys(badFiles)) {
    for (const args of callsWith(join(folder, name))) {
      const { status, stdout, stderr } = bombowa(args);
      const output = stdout + stderr;
      assert.ok([1, 2].includes(status) && output.includes(name) && output.length < 2000, `${args}: ${output}`);
      assert.doesNotMatch(output, /^\s+at |[^\P{Cc}\n]/mu);
    }
  }
});

test("an endless input ends", () => {
  const env = { ...process.env, NODE: process.execPath, COMMAND: command };
  const { status, stdout } = spawnSync("sh", ["-c", 'yes | "$NODE" "$COMMAND" validate -'], { env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stdout, /\[too-large\]/);
});
