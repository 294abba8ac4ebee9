import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const read = (path) => readFileSync(path, "utf8");
const jsonFilesIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".json") ? `${folder}/${name}` : []));

/** Each number that the sheet shows, with the value that it shows. */
function* figuresOn({ sections, pools, tracks, woundTracks }) {
  for (const { abilities, skills, saves, fields, derived, lists } of sections) {
    for (const { id, score, modifier } of abilities)
      yield* [
        [{ abilityScore: id }, score],
        [{ abilityMod: id }, modifier],
      ];
    for (const { id, number } of skills) yield [{ skillMod: id }, number];
    for (const { id, number } of saves) yield [{ saveMod: id }, number];
    for (const { id, type, value } of fields) if (type === "number") yield [{ field: id }, value];
    for (const { id, value } of derived) yield [{ derived: id }, value];
    for (const list of lists) yield* figuresInRows(list);
  }
  for (const { key, list, value } of pools) if (!list) yield [{ livePool: key }, value];
  for (const { id, value } of tracks) yield [{ liveTrack: id }, value];
  for (const { id, penalty } of woundTracks) yield [{ liveTrack: id, read: "penalty" }, penalty];
}

function* figuresInRows({ id: list, columns, rows }) {
  for (const [row, { cells, checks }] of rows.entries()) {
    for (const { id, number } of checks) yield [{ list, row, check: id }, number];
    for (const [at, { value }] of cells.entries()) {
      if (typeof value === "number") yield [{ list, row, column: columns[at].id }, value];
    }
  }
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const workings = {
  sum: total,
  "row-sum": total,
  "row-count": total,
  same: ([value]) => value,
  min: (values) => Math.min(...values),
  max: (values) => Math.max(...values),
  multiply: (values) => values.reduce((product, value) => product * value) + 0,
  "rounded-down": ([value]) => Math.floor(value),
  "half-minus-ten": ([score]) => Math.floor((score - 10) / 2),
  "capped-sum": (values) => Math.min(total(values.slice(0, -1)), values.at(-1)),
};

function checkTree(table, who, document, { label, value, code, pointer, parts, more }) {
  const target = pointer
    ?.split("/")
    .slice(1)
    .reduce((within, key) => within?.[key], document);
  assert.ok(pointer === null || target !== undefined, `${label} points at ${pointer}`);
  if (more) return assert.equal(table.explain(who, more).value, value, label);
  if (workings[code] && parts.length > 0) assert.equal(workings[code](parts.map((part) => part.value)), value, label);
  for (const part of parts) checkTree(table, who, document, part);
}

function checkRuleset(path) {
  const seats = path.replace(".json", ".table.json");
  const { characters = [{ name: "Ada" }], commands = [] } = existsSync(seats) ? JSON.parse(read(seats)) : {};
  const [table, document] = [api.openTable(read(path), { characters }), JSON.parse(read(path))];
  for (const command of commands) table.apply(command);
  const sheets = characters.map((_, who) => [who, table.sheet(who)]);
  if (table.party()) sheets.push(["$party", table.party().view]);
  const figures = sheets.flatMap(([who, view]) => Array.from(figuresOn(view), (figure) => [who, ...figure]));
  assert.ok(figures.length > 0, path);
  for (const [who, figure, shown] of figures) {
    const explanation = table.explain(who, figure);
    assert.equal(explanation.value, shown, `${path} ${JSON.stringify(figure)}`);
    checkTree(table, who, document, explanation);
  }
  table.dispose();
}

test("every number of the examples is explained by parts that make it, at places that exist", () => {
  const examples = jsonFilesIn("ruleset/examples").filter((path) => /\/[^.]+\.json$/.test(path));
  for (const path of [...examples, "tests/fixtures/every-part.json", "tests/fixtures/every-control.json"])
    checkRuleset(path);
});

const corpus = "../shared/corpus";
test("so is every number of the corpus", { skip: !existsSync(corpus) && `${corpus} is not there` }, () => {
  for (const path of jsonFilesIn(corpus).filter((each) => api.validate(read(each)).valid)) checkRuleset(path);
});

test("what is not on the sheet is refused with a code", () => {
  const build = { lists: { tricks: [{ name: "Eel", knack: 3 }] } };
  const table = api.openTable(read("tests/fixtures/every-control.json"), { characters: [{ name: "Ada", build }] });
  assert.equal(table.explain("Ada", { list: "tricks", row: 0, check: "try" }).value, 5);
  assert.throws(() => table.explain("Ada", { list: "tricks", row: 1, column: "knack" }), { code: "not-on-sheet" });
  assert.throws(() => table.explain("Ada", { list: "tricks", row: -1, column: "knack" }), { pointer: "/row" });
  assert.throws(() => table.explain("Ada", { derived: "lung" }), { code: "invalid-reference", message: /lungs/ });
  assert.throws(() => table.explain("$party", { const: 1 }), { code: "no-party" });
  assert.throws(() => table.explain("Ada"), Error);
});

test("a renamed character keeps their state, also through a save", () => {
  const table = api.openTable(read("tests/fixtures/every-control.json"), { characters: [{ name: "Ada" }] });
  table.apply("[sheet: op=spend pool=breath amount=3]");
  table.renameCharacter("Ada", "Bo");
  table.addCharacter({ name: "Ada" });
  const restored = api.restoreTable(table.save());
  assert.deepEqual(
    ["Bo", "Ada"].map((who) => restored.read(who, { livePool: "breath" })),
    [5, 8],
  );
});
