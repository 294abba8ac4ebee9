import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";
import { bombowa, command, folderWith } from "../support/command.mjs";

const api = await load();
const ferry = "tests/fixtures/ferry.json";
const ferryText = readFileSync(ferry, "utf8");
const spend = "[sheet: op=spend pool=nerve amount=3]";
const folder = folderWith({
  "ada.json": '\uFEFF{ "v": 1, "build": { "abilities": { "grip": 4 } } }\r\n',
  "broken.json": '{ "v": 1, "build": { "abilities": [] } }',
  "replies.txt": `\uFEFFRow. ${spend}\r\n\r\nAgain. ${spend}\r\n`,
});
const ada = ["--character", `Ada=${join(folder, "ada.json")}`];

test("run prints a reply with its tags rewritten, and its lines kept", () => {
  const { status, stdout } = bombowa(["run", ferry], `Row.\x1b[2J\r\n${spend}\r\n`);
  assert.equal(status, 0);
  assert.match(stdout, /^Row\.\uFFFD\[2J\n\[sheet: .*result="ok" now="1\/4"\]\n$/);
});

test("run exits with 1 on a refused tag, and names its line", () => {
  const { status, stdout, stderr } = bombowa(["run", ferry, join(folder, "replies.txt"), "--lines"]);
  assert.equal(status, 1);
  assert.match(stdout, /^Row\. .*result="ok".*\nAgain\. .*reason="insufficient".*\n$/);
  assert.match(stderr, /^\S+replies\.txt:3: error: .*insufficient.*\n$/);
});

test("run counts lines whatever ends them, and blank ones are no replies", () => {
  const { stdout, stderr } = bombowa(["run", ferry, "--lines"], "One.\r\r \r\nTwo.\n\n[sheet: op=what]");
  assert.match(stdout, /^One\.\nTwo\.\n\[sheet: .*\]\n$/);
  assert.match(stderr, /^-:6: error: /);
});

test("a reply saved with separate accent marks is refused, and told why", () => {
  const reply = "[sheet: op=spend pool=Węzły amount=1]";
  const knots = folderWith({ "ada.json": '{"v": 1, "build": {"lists": {"knacks": [{"name": "Węzły", "uses": 2}]}}}' });
  const run = (text) => bombowa(["run", ferry, "--character", `Ada=${join(knots, "ada.json")}`], text);
  assert.match(run(reply).stdout, /now="1\/2"/);
  assert.match(run(reply.normalize("NFD")).stderr, /only looks like "Węzły": .*separate accent mark/);
});

test("a slip that would pass in silence is a warning", () => {
  for (const [args, message] of [
    [["run", ferry, "--reply", "[skill_check: skill=Rwo dc=9]"], /^--reply: warning: "Rwo" .*Did you mean "Row"\?\n$/],
    [["odds", ferry, "skill=Row", "dc=9", "bouns=1"], /^warning: bouns="1" is ignored/],
    [["prompt", ferry, "--character", "ada.json"], /^--character: warning: .*NAME=ada\.json/],
  ]) {
    const { status, stderr } = bombowa(args);
    assert.equal(status, 0);
    assert.match(stderr, message);
  }
});

test("standard input serves as one file only, and never as the save", () => {
  const sheet = '{ "v": 1, "build": {} }';
  for (const [args, input, message] of [
    [["run", "-"], ferryText, /only once/],
    [["run", ferry, "--character", "Ada=-"], sheet, /only once/],
    [["prompt", "-", "--restore", "-"], ferryText, /only once/],
    [["validate", "-", "--arena", "-"], ferryText, /only once/],
    [["run", ferry, "--save", "-"], spend, /--save needs a file/],
  ]) {
    const { status, stdout, stderr } = bombowa(args, input);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, message);
  }
});

test("run --json gives what the interface gives under the same seed", () => {
  const reply = "[skill_check: skill=Row dc=10] [skill_check: skill=Grip dc=10]";
  const table = api.openTable(ferryText, {
    seed: 41,
    characters: [{ name: "Ada", build: { abilities: { grip: 4 } } }],
  });
  const { stdout } = bombowa(["run", ferry, ...ada, "--seed", "41", "--reply", reply, "--json"]);
  assert.deepEqual(JSON.parse(stdout), { replies: [table.apply(reply)], state: table.state() });
});

test("a table that run saved goes on where it stopped", () => {
  const saved = join(folder, "table.json");
  assert.equal(bombowa(["run", ferry, ...ada, "--reply", spend, "--save", saved]).status, 0);
  const { stdout } = bombowa(["run", ferry, "--restore", saved, "--json"], "[sheet: op=spend pool=nerve amount=1]");
  const { replies, state } = JSON.parse(stdout);
  assert.equal(replies[0].tags[0].attributes.now, "0/4");
  assert.deepEqual(
    state.characters.map(({ name }) => name),
    ["Ada"],
  );
  assert.match(bombowa(["odds", ferry, "--restore", saved, "--layer", "fog"]).stderr, /layer "fog"/);
});

test("a wrong ruleset, layer, sheet or save exits with 1 and is named", () => {
  for (const [args, message] of [
    [["package.json"], /^package\.json:\d+:\d+: error: /],
    [[ferry, "--layer", "fog"], /fog.*\[ruleset_layer_unknown\]/],
    [[ferry, "--character", `Ada=${join(folder, "broken.json")}`], /broken\.json: .*abilities/],
    [[ferry, "--restore", ferry], /ferry\.json: /],
  ]) {
    const { status, stdout, stderr } = bombowa(["prompt", ...args]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("what the rules cannot read in a stored sheet is a warning", () => {
  const sheet = '{ "v": 1, "build": { "skills": { "row": "TRAINED" } } }';
  const { status, stderr } = bombowa(["prompt", ferry, "--character", "Ada=-"], sheet);
  assert.equal(status, 0);
  assert.match(stderr, /^-: warning: \/build\/skills\/row: "TRAINED" .* Did you mean "trained"\?\n$/);
});

test("odds gives one check's results, or the chance to pass each", () => {
  // A d20 and 4 reach 10 on 15 faces, and a d20 and 1 on 12.
  assert.match(bombowa(["odds", ferry, ...ada, "skill=Grip", "dc=10"]).stdout, /^Success +75\.00%\nFailure +25\.00%$/m);
  const { status, stdout, stderr } = bombowa(["odds", ferry]);
  assert.equal(status, 0);
  assert.match(stdout, /^Chance to pass +Fair\nGrip +60\.00%\nRow +60\.00%\nDive +-\n$/);
  assert.match(stderr, /^warning: .*Dive/);
});

test("odds shows only what is certain as 0% or 100%, with the language's decimal mark", () => {
  const ruleset = JSON.parse(ferryText);
  ruleset.resolution.dice = { count: 10, sides: 6 };
  ruleset.resolution.difficultyLadder = [11, 12, 61, 62].map((dc) => ({ label: `At ${dc}`, dc }));
  const { stdout } = bombowa(["odds", "-", "skill=Grip", "--language", "pl"], JSON.stringify(ruleset));
  assert.match(stdout, /^Grip +100,00% +>99,99% +<0,01% +0,00%$/m);
});

test("odds gives a symbol pool's criticals beside its result", () => {
  const args = ["odds", "tests/fixtures/symbol-pool.json", "skill=Soar", "dc=1", "--character", "Ada=-"];
  // One of the four faces of the one upgraded die has the star.
  const { stdout } = bombowa(args, '{ "v": 1, "build": { "skills": { "soar": "rider" } } }');
  assert.match(stdout, /^Critical success mark +25\.00%$/m);
});

test("odds exits with 1 for a check that would not be rolled, and with 2 for a bare word", () => {
  const { status, stderr } = bombowa(["odds", ferry, "skill=Row", "difficulty=Unheard-of"]);
  assert.equal(status, 1);
  assert.match(stderr, /Unheard-of/);
  assert.equal(bombowa(["odds", ferry, "Row"]).status, 2);
});

test("prompt and schema print what the interface gives", () => {
  const prompt = api.openTable(ferryText, { characters: [{ name: "Player" }] }).prompt({ split: true });
  assert.deepEqual(JSON.parse(bombowa(["prompt", ferry, "--split", "--json"]).stdout), prompt);
  assert.equal(bombowa(["prompt", ferry, "--split", "--part", "turn"]).stdout, `${prompt.turn}\n`);
  assert.deepEqual(JSON.parse(bombowa(["schema"]).stdout), api.schema());
});

test("run --save refuses the name of a file that it reads, by any path", () => {
  const own = folderWith({ "rules.json": ferryText, "reply.txt": spend });
  symlinkSync(join(own, "rules.json"), join(own, "link.json"));
  for (const name of ["rules.json", "link.json", "reply.txt"]) {
    const { status, stderr } = bombowa([
      "run",
      join(own, "rules.json"),
      join(own, "reply.txt"),
      "--save",
      join(own, name),
    ]);
    assert.equal(status, 2);
    assert.match(stderr, /--save would overwrite/);
  }
  assert.equal(readFileSync(join(own, "rules.json"), "utf8"), ferryText);
});

test("run --save leaves the earlier save whole when the write fails", () => {
  const own = folderWith({ "game.json": "earlier" });
  const args = [process.execPath, command, "run", ferry, "--reply", spend, "--save", join(own, "game.json")];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...args], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /game\.json could not be written \(EFBIG\)/);
  assert.deepEqual([readdirSync(own), readFileSync(join(own, "game.json"), "utf8")], [["game.json"], "earlier"]);
});

test("run restores a save whose own ruleset is no longer valid, and says what is switched off", () => {
  const table = api.openTable(ferryText, { characters: [{ name: "Ada" }] });
  table.apply(spend);
  const faulty = ferryText.replace('"clocks"', '"colour": 1, "clocks"');
  const own = folderWith({
    "old.json": JSON.stringify({ ...JSON.parse(table.save()), ruleset: faulty }),
    "faulty.json": faulty,
  });
  for (const [ruleset, said] of [
    [ferry, /^$/],
    [join(own, "faulty.json"), /warning: \/colour is switched off/],
  ]) {
    const { status, stdout, stderr } = bombowa(
      ["run", ruleset, "--restore", join(own, "old.json")],
      "[sheet: op=spend pool=nerve amount=1]",
    );
    assert.equal(status, 0);
    assert.match(stdout, /now="0\/4"/);
    assert.match(stderr, said);
  }
});

test("run fails on a tag that is not read as one, and warns of one that did less than it says", () => {
  const slipped = bombowa(["run", ferry], "[Clock : name=Tide size=4]");
  assert.equal(slipped.status, 1);
  assert.match(slipped.stderr, /error: \[Clock : name=Tide size=4\] .*Write "\[clock:"/);
  const paid = bombowa(["run", ferry], '[sheet: op=spend pool=nerve amount=1 now="4/4"]');
  assert.equal(paid.status, 0);
  assert.match(paid.stderr, /warning: Nothing was taken/);
});
