import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "../../dist/bombowa.mjs";

const api = await load();

function boardAfter(commands, options = { players: ["Ann", "Bo"] }) {
  const board = api.openScoreboard(options);
  for (const command of commands) assert.equal(board.run(command).failure, undefined, command);
  return board;
}

test("the first player runs the commands, and is Player unless named", () => {
  const board = boardAfter(["scoreboard objectives add x dummy"], {});
  const { ok, value, output } = board.run("scoreboard players set @s x 5");
  assert.deepEqual({ ok, value, output }, { ok: true, value: 5, output: ["Player now has 5 in x."] });
  assert.equal(board.score("Player", "x"), 5);
  assert.equal(board.score("Player", "y"), null);
  assert.equal(board.score("Nobody", "x"), null);
});

test("a failure has a code, and a column in UTF-16 units", () => {
  const { ok, value, failure, output } = api.openScoreboard().run("scoreboard players set ż😀 nope 1");
  assert.deepEqual([ok, value, failure.code, failure.column], [false, 0, "unknown-objective", 28]);
  assert.deepEqual(output, [failure.message]);
});

test("record raises a criterion in any spelling, and names what it does not know", () => {
  const board = boardAfter(["scoreboard objectives add m mined:stone", "scoreboard objectives setdisplay sidebar m"]);
  const before = board.revision;
  board.record("Bo", "stat.mineBlock.1");
  board.record("Ann", "minecraft.mined:minecraft.stone", 3);
  assert.deepEqual(board.sidebar(), [
    { holder: "Ann", value: 3 },
    { holder: "Bo", value: 1 },
  ]);
  assert.ok(board.revision > before);
  assert.throws(() => board.record("Ann", "deathcount"), { code: "unknown-criterion", message: /deathCount/ });
  assert.throws(() => board.record("Cy", "deathCount"), { code: "not-online" });
});

test("a function that does not parse is left out and listed, until it is mended", () => {
  const functions = { "a:good": "\uFEFFsay hi \r\n", "a:bad": "# first\r\nsay 😀 @a[tag]" };
  const board = api.openScoreboard({ functions });
  const [{ message, ...where }] = board.diagnostics;
  assert.deepEqual(where, { function: "a:bad", severity: "error", code: "expected-symbol", line: 2, column: 14 });
  assert.match(message, /=/);
  assert.equal(board.run("function a:good").output.at(-1), "[Player] hi");
  assert.equal(board.run("function a:bad").failure.code, "unknown-function");
  assert.deepEqual(board.define({ [board.functionId("data/a/function/bad.mcfunction")]: "say mended" }), []);
  assert.deepEqual(board.diagnostics, []);
  assert.equal(board.run("function a:bad").ok, true);
  assert.equal(board.functionId("Mój plik.mcfunction"), "minecraft:moj_plik");
});

test("the command limit stops a loop, however deep", () => {
  const functions = { loop: "scoreboard players add n x 1\nfunction loop\nsay never" };
  const board = boardAfter(["scoreboard objectives add x dummy"], { functions, commandLimit: 1_000_000 });
  const { stopped, output } = board.run("function loop");
  assert.equal(stopped, true);
  assert.match(output.at(-1), /command limit of 1000000/);
  assert.equal(board.score("n", "x"), 500_000);
});

test("the display and the output come ready to draw", () => {
  const board = boardAfter([
    "scoreboard objectives add hp health Life",
    "scoreboard objectives setdisplay list hp",
    "scoreboard objectives setdisplay sidebar.team.red hp",
    "scoreboard objectives setdisplay below_name hp",
    "team add t",
    "team modify t color red",
    "team join t Bo",
    "record Bo health 3",
  ]);
  const name = [{ text: "Bo", color: "red" }];
  assert.deepEqual(board.display(), {
    sidebar: null,
    list: [
      { holder: "Ann", name: [{ text: "Ann" }], value: null, hearts: null },
      { holder: "Bo", name, value: 3, hearts: { full: 1, half: 1, empty: 8 } },
    ],
    nameTags: [{ entity: 1, holder: "Bo", name, below: [{ text: "3 Life" }], position: { x: 0, y: 0, z: 0 } }],
  });
  assert.deepEqual(board.display("Bo").sidebar, {
    title: [{ text: "Life" }],
    rows: [{ holder: "Bo", name, value: 3 }],
  });
  assert.deepEqual(board.run('tellraw Bo {"text":"<b>","color":"gold","italic":true}').lines, [
    { kind: "chat", runs: [{ text: "<b>", color: "gold", formats: ["italic"] }], to: ["Bo"] },
  ]);
});

test("completion works at a cursor in the middle of a line", () => {
  const board = boardAfter(["scoreboard objectives add kills dummy"]);
  const { from, suggestions, hint, usage } = board.complete("scoreboard players set 😀 ki 5", 28);
  assert.deepEqual([from, suggestions, hint], [26, ["kills"], "<objective>"]);
  assert.deepEqual(
    usage.map(({ syntax }) => syntax),
    ["scoreboard players set <holders> <objective> <value>"],
  );
});

test("a seed fixes what @r picks", () => {
  const picks = (seed) => {
    const board = api.openScoreboard({ players: [..."abcdef"], seed });
    return board.run(`say ${"@r ".repeat(12)}`).output;
  };
  assert.deepEqual(picks(1), picks(1));
  assert.notDeepEqual(picks(1), picks(2));
});

test("wrong arguments get a clear error", () => {
  const wrongOptions = [
    [null, /options/],
    [{ player: ["Ann"] }, /"players"/],
    [{ players: "Ann" }, /players/],
    [{ players: [1] }, /players/],
    [{ players: ["Ann", "Ann"] }, /twice/],
    [{ players: ["Zoë", "Zoe\u0308"] }, /twice/],
    [{ functions: { f: ["say hi"] } }, /functions/],
    [{ commandLimit: 0 }, /commandLimit/],
    [{ commandLimit: NaN }, /commandLimit/],
    [{ seed: 0.5 }, /seed/],
  ];
  for (const [options, message] of wrongOptions) assert.throws(() => api.openScoreboard(options), { message });

  const board = api.openScoreboard();
  assert.throws(() => board.run(), TypeError);
  assert.throws(() => board.define(), /functions/);
  for (const amount of [NaN, 1.5, 2 ** 31, "1"]) assert.throws(() => board.record("Player", "dummy", amount), /amount/);
  board.dispose();
  assert.throws(() => board.run("say hi"), /disposed/);
  assert.throws(() => board.diagnostics, /disposed/);
});

test("any text at all gets an answer", () => {
  const board = api.openScoreboard();
  const start = fc.constantFrom("", "say ", "kill @e[", "tellraw @a ", "scoreboard objectives add a ", "help ");
  const anyUnit = fc.oneof(fc.string({ unit: "binary-ascii" }), fc.constantFrom("\ud800", "😀", "ż", '"', "\\ud800"));
  const answers = (head, tail, cursor) => {
    const command = head + tail.join("");
    const { ok, failure } = board.run(command);
    assert.ok(ok || failure.column <= command.length + 1);
    assert.ok(board.complete(command, cursor).from <= command.length);
    assert.ok(board.define({ f: command }).length <= 1);
  };
  fc.assert(fc.property(start, fc.array(anyUnit), fc.integer({ min: -1, max: 50 }), answers), {
    seed: 7,
    numRuns: 500,
  });
});

test("every objective and score can be listed, in order of name", () => {
  const board = api.openScoreboard();
  for (const name of ["b", "a"]) board.run(`scoreboard objectives add ${name} dummy`);
  for (const score of ["Zed b 1", "#hidden b -2", "Zed a 3"]) board.run(`scoreboard players set ${score}`);
  assert.deepEqual(board.objectives(), ["a", "b"]);
  assert.deepEqual(board.scores("b"), [
    { holder: "#hidden", value: -2 },
    { holder: "Zed", value: 1 },
  ]);
  assert.deepEqual(board.scores("c"), []);
});
