// Score arithmetic and whole programs, against JavaScript's own arithmetic.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const seeded = { seed: 20260101, numRuns: 200 };
const pack = new URL("../fixtures/scoreboard/", import.meta.url);

function boardWithPrograms(dialect) {
  const board = api.openScoreboard();
  for (const path of readdirSync(pack, { recursive: true }).filter((name) => name.endsWith(".mcfunction"))) {
    board.define({ [board.functionId(path)]: readFileSync(new URL(path, pack), "utf8") });
  }
  assert.deepEqual(board.diagnostics, []);
  board.run(`function ${dialect}:setup`);
  return board;
}

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const floorDivide = (a, b) => a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);

for (const dialect of ["modern", "legacy"]) {
  const board = boardWithPrograms(dialect);
  const call = (program, inputs) => {
    for (const [name, value] of Object.entries(inputs)) board.run(`scoreboard players set Player ${name} ${value}`);
    assert.equal(board.run(`function ${dialect}:${program}`).ok, true);
    return board.score("Player", "out");
  };

  test(`${dialect}: greatest common divisor`, () => {
    const examples = [
      [0, 0],
      [0, 9],
      [1836311903, 1134903170],
    ];
    const holds = (a, b) => call("gcd", { a, b }) === gcd(a, b);
    fc.assert(fc.property(fc.nat(), fc.nat(), holds), { ...seeded, examples });
    assert.equal(call("gcd", { a: 1071, b: 462 }), 21);
  });

  test(`${dialect}: integer square root`, () => {
    const examples = [0, 1, 3, 4, 46340 ** 2 - 1, 46340 ** 2, 2 ** 31 - 1].map((a) => [a]);
    const holds = (a) => call("isqrt", { a }) === Math.floor(Math.sqrt(a));
    fc.assert(fc.property(fc.nat(), holds), { ...seeded, examples });
  });

  test(`${dialect}: random generator`, () => {
    let state = 42;
    board.run(`scoreboard players set Player a ${state}`);
    for (let draw = 0; draw < 300; draw++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      assert.equal(call("random", { b: 1000 }), ((state % 1000) + 1000) % 1000);
    }
  });
}

test("any run of operations on a few holders ends as a BigInt model does", () => {
  const operations = {
    "=": (t, s) => [s, s],
    "+=": (t, s) => [t + s, s],
    "-=": (t, s) => [t - s, s],
    "*=": (t, s) => [t * s, s],
    "/=": (t, s) => s !== 0n && [floorDivide(t, s), s],
    "%=": (t, s) => s !== 0n && [t - floorDivide(t, s) * s, s],
    "<": (t, s) => [t < s ? t : s, s],
    ">": (t, s) => [t > s ? t : s, s],
    "><": (t, s) => [s, t],
  };
  const cells = ["a x", "a y", "a z", "b x", "b y"];
  const cell = fc.constantFrom(...cells);
  const step = fc.oneof(
    fc.tuple(fc.constant("set"), cell, fc.integer()),
    fc.tuple(fc.constant("reset"), cell, fc.constant("")),
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...Object.keys(operations)), cell, cell) },
  );

  function applyToModel(model, [verb, target, source]) {
    if (verb === "set") return model.set(target, BigInt(source));
    if (verb === "reset") return model.delete(target);
    for (const each of [target, source]) model.set(each, model.get(each) ?? 0n);
    const results = operations[verb](model.get(target), model.get(source));
    if (results) model.set(source, results[1]).set(target, BigInt.asIntN(32, results[0]));
  }

  const endsAlike = (steps) => {
    const model = new Map();
    for (const each of steps) applyToModel(model, each);
    const lines = steps.map(([verb, target, source]) =>
      verb in operations
        ? `scoreboard players operation ${target} ${verb} ${source}`
        : `scoreboard players ${verb} ${target} ${source}`,
    );
    // Typed one by one, and as a function, whose names stay interned between lines.
    for (const commands of [lines, ["function all"]]) {
      const board = api.openScoreboard({ functions: { all: lines.join("\n") } });
      for (const name of ["x", "y", "z"]) board.run(`scoreboard objectives add ${name} dummy`);
      for (const command of commands) board.run(command);
      const expected = cells.map((each) => (model.has(each) ? Number(model.get(each)) : null));
      assert.deepEqual(
        cells.map((each) => board.score(...each.split(" "))),
        expected,
      );
      board.dispose();
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 40, size: "max" }), endsAlike), seeded);
});

test("the sidebar is the first 15 of a full sort", () => {
  const name = fc.string({ unit: fc.constantFrom(..."aAbB_#1żŻ"), minLength: 1, maxLength: 3 });
  const byText = (left, right) => Buffer.compare(Buffer.from(left), Buffer.from(right));
  const agrees = (scores) => {
    const board = api.openScoreboard();
    board.run("scoreboard objectives add x dummy");
    board.run("scoreboard objectives setdisplay sidebar x");
    for (const [holder, value] of scores) board.run(`scoreboard players set ${holder} x ${value}`);
    const expected = [...new Map(scores)]
      .filter(([holder]) => !holder.startsWith("#"))
      .sort(([a, x], [b, y]) => y - x || byText(a.toLowerCase(), b.toLowerCase()) || byText(a, b))
      .map(([holder, value]) => ({ holder, value }));
    assert.deepEqual(board.sidebar(), expected.slice(0, 15));
    board.dispose();
  };
  const scores = fc.array(fc.tuple(name, fc.integer({ min: -1, max: 2 })), { maxLength: 50, size: "max" });
  fc.assert(fc.property(scores, agrees), seeded);
});
