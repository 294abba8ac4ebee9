// Every member of the interface, found by walking it, is given each kind of bad input in each place.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadWatched, mebibyte } from "../support/watched-module.mjs";

const { api, size } = await loadWatched();
const ferry = readFileSync("tests/fixtures/ferry.json", "utf8");
const classic = readFileSync("ruleset/examples/classic.json", "utf8");
const characters = [{ name: "Ada" }];

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);
const circular = {};
circular.self = circular;
const badValues = {
  "100 MB of text": "x".repeat(100_000_000),
  "100,000 brackets": "[".repeat(100_000),
  "100,000 nested arrays": nested(100_000),
  "a vast empty array": Array(2 ** 32 - 1),
  "1e999 as text": "1e999",
  "1e999": Infinity,
  NaN: NaN,
  "a lone surrogate": "a\uD800b",
  NUL: "a\0b",
  null: null,
  "an object": {},
  undefined: undefined,
  true: true,
  "a negative fraction": -1.5,
  "a BigInt": 1n,
  "a Symbol": Symbol("bad"),
  "a function": () => {},
  "an object that holds itself": circular,
};

/** Wraps a bad value in each shape that some argument has. */
const shapesWith = (bad) => [
  [bad],
  ...["seed", "ruleset", "arena", "budget", "commandLimit", "const", "name", "throw"].map((key) => ({ [key]: bad })),
  { layers: [bad] },
  { players: [bad] },
  { move: [bad, 0] },
  { functions: { f: bad } },
  { skill: "Row", dc: bad },
  { skill: bad, dc: 10 },
  { fields: { xp: bad } },
  { characters: [{ name: bad }] },
  { characters: [{ name: "Bo", build: { fields: { xp: bad }, other: bad } }] },
  ...(typeof bad === "string" ? [{ [bad]: 1 }] : []),
];

/** Puts a bad value in each argument position, beside arguments that get a call past its first checks. */
const callsWith = (bad) => [
  [bad, 0],
  [bad, "n"],
  [bad, ferry],
  [{}, bad],
  ["Ada", "stat.jump", bad],
  ...[bad, ...shapesWith(bad)].flatMap((value) => [[value], ["Ada", value], [classic, value]]),
];
const badCalls = Object.entries(badValues).map(([kind, bad]) => [kind, callsWith(bad)]);

function openTable() {
  const table = api.openTable(ferry, { characters });
  table.apply("[sheet: op=spend pool=nerve amount=1]");
  return table;
}

const subjects = {
  api: () => api,
  table: openTable,
  board: () => api.openScoreboard({ players: ["Ada"] }),
  arena: () => api.openArena({ characters }),
};

/** What is wrong with the way that a call ended, if anything. */
function faultOf(call) {
  try {
    call()?.dispose?.();
    return undefined;
  } catch (error) {
    if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) return `trapped: ${error}`;
    const fromTheEngine =
      /Binding|Cannot (read|pass|convert|destructure)|call stack|Invalid \w+ length|is not (a function|iterable)/;
    if (fromTheEngine.test(String(error))) return `unclear: ${error.message.slice(0, 80)}`;
    return error.message.length > 1000 ? "repeats the input" : undefined;
  }
}

for (const [noun, open] of Object.entries(subjects)) {
  test(`each member of the ${noun} takes or clearly refuses bad input`, () => {
    const faults = new Set();
    const sample = open();
    const takesArguments = (name) => typeof sample[name] === "function" && name !== "dispose";
    for (const name of Object.keys(sample).filter(takesArguments)) {
      const subject = open();
      for (const [kind, calls] of badCalls) {
        for (const args of calls.filter(({ length }) => length <= subject[name].length + 1)) {
          const fault = faultOf(() => subject[name](...args));
          if (fault) faults.add(`${name}, ${kind}: ${fault}`);
        }
      }
      subject.dispose?.();
    }
    assert.deepEqual([...faults], []);
    assert.ok(size() < 64 * mebibyte, "The 100 MB text is refused without being copied in");
    assert.equal(api.restoreTable(openTable().save()).read("Ada", { livePool: "nerve" }), 3);
  });
}

/** Valid arguments for the members that check their arguments first. */
const ownArguments = { complete: [""], restart: [] };

/** Each member as a call, whether it is a method or a getter. */
const usesOf = (subject) =>
  Object.entries(Object.getOwnPropertyDescriptors(subject))
    .filter(([name, { value, get }]) => name !== "dispose" && (get || typeof value === "function"))
    .map(([name, { value, get }]) => [
      name,
      () => (get ? subject[name] : value(...(ownArguments[name] ?? ["Ada", "n", 1]))),
    ]);

test("after dispose, each member says so, and disposing again does nothing", () => {
  const arena = subjects.arena();
  const [table, board] = [subjects.table(), subjects.board()];
  for (const subject of [table, board, arena, table, board, arena]) subject.dispose();
  const uses = [table, board, arena, arena.table, arena.board].flatMap(usesOf);
  assert.ok(uses.length > 100);
  for (const [name, use] of uses) assert.throws(use, /has been disposed/, name);
  assert.throws(() => subjects.arena().restart(table), /has been disposed/);
});

test("an arena plays on when its table and its board are disposed before it", () => {
  const arena = subjects.arena();
  arena.table.dispose();
  arena.board.dispose();
  arena.step({}, 600);
  arena.restart();
  assert.equal(arena.state().players[0].lives, 3);
  arena.dispose();
});
