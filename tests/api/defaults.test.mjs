import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();

/** The builder's fixture, with every ability and these fields at other defaults. */
function withDefaults(score, fields = {}, change = () => {}) {
  const ruleset = JSON.parse(readFileSync("tests/fixtures/builder.json", "utf8"));
  for (const ability of ruleset.sheet.abilities) ability.default = score;
  for (const field of [...ruleset.sheet.fields, ...ruleset.party.fields])
    field.default = fields[field.id] ?? field.default;
  change(ruleset);
  return JSON.stringify(ruleset);
}

const open = (build) => api.openTable(withDefaults(1), { characters: [{ name: "Ada", build }] });
const answer = (table, who, given) => assert.equal(table.answerBuilder(who, given), null);

test("a pick leaves a blank sheet whole and following its defaults, through a save too", () => {
  const table = open();
  const blank = JSON.parse(table.exportSheet("Ada"));
  table.pick("Ada", "wares/net");
  const picked = JSON.parse(table.exportSheet("Ada"));
  assert.deepEqual({ ...picked, build: { ...picked.build, lists: {} } }, blank);
  assert.equal(table.explain("Ada", { field: "rank" }).code, "default");

  const restored = api.restoreTable(table.save());
  restored.setRuleset(withDefaults(4, { rank: 3, caste: "high" }));
  const { abilities, fields, lists } = restored.build("Ada");
  assert.deepEqual([abilities.luck, fields.rank, fields.caste, lists.kit.length], [4, 3, "high", 1]);
});

test("a stored table's note of the defaults that it follows still holds", () => {
  const table = api.restoreTable(readFileSync("tests/fixtures/save-v1-defaults.json", "utf8"));
  const ruleset = JSON.parse(table.ruleset());
  ruleset.sheet.fields.find(({ id }) => id === "rank").default = 3;
  // The stored ruleset has no kit, which is an error today.
  ruleset.items.startingGear = [{ id: "pack", label: "Pack", lines: [{ name: "Rope" }] }];
  table.setRuleset(JSON.stringify(ruleset));
  const { fields, lists } = table.build("Ada");
  assert.deepEqual([fields.rank, lists.kit.length], [3, 1]);
});

test("a value that was given stays, even where it equalled its default", () => {
  const [given, set] = [open({ fields: { rank: 1 } }), open()];
  set.pick("Ada", "wares/net");
  set.setBuild("Ada", set.build("Ada"));
  given.pick("Ada", "wares/net");
  for (const table of [given, set]) {
    table.setRuleset(withDefaults(4, { rank: 3 }));
    assert.equal(table.read("Ada", { field: "rank" }), 1);
  }
  assert.deepEqual(given.build("Ada").fields, { rank: 1 });
});

test("what the builder wrote or was told stays, and the rest follows", () => {
  const table = open();
  answer(table, "$new", { do: "name", value: "Oda" });
  answer(table, "$new", { do: "field", step: "basics", id: "rank", value: 2 });
  table.finishBuilder("$new");
  table.finishBuilder("$party");
  table.setRuleset(withDefaults(4, { rank: 3, purse: 9, hold: 2 }));
  const { abilities, fields } = table.build("Oda");
  assert.deepEqual([abilities.grip, abilities.luck, fields.rank, fields.purse], [1, 4, 2, 9]);
  assert.equal(table.read("$party", { field: "hold" }), 2);
  assert.deepEqual(table.builder("Oda").pools[0].troubles, []);
});

test("a value that nobody chose comes and goes with its field", () => {
  const table = open();
  table.pick("Ada", "wares/net");
  const withAge = withDefaults(1, {}, ({ sheet }) => sheet.fields.push({ id: "old", label: "Old", type: "boolean" }));
  table.setRuleset(withAge);
  table.pick("Ada", "tongues/reed");
  assert.equal(table.build("Ada").fields.old, false);
  table.setRuleset(withDefaults(1));
  assert.deepEqual(table.misfits("Ada"), []);
});

test("an advance lies on top of a default that is followed, until it is undone", () => {
  const advancing = (rank) => withDefaults(1, { rank }, ({ sheet }) => (sheet.advancement = { fields: ["rank"] }));
  const table = api.openTable(advancing(1), { characters: [{ name: "Ada" }] });
  table.apply('[sheet: op="advance" field="rank" to="7"]');
  table.pick("Ada", "wares/net");
  table.setRuleset(advancing(3));
  assert.equal(table.read("Ada", { field: "rank" }), 7);
  table.deleteMessage();
  assert.equal(table.read("Ada", { field: "rank" }), 3);
});
