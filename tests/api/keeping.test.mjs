// What an author has made survives stricter checks, export and import, migrations and changes to history.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";
import { fixture, variantOf } from "../support/variants.mjs";

const api = await load();

const ferry = fixture("ferry");
const wholeOf = (table) => [table.state(), table.history(), table.layers()];
const nerveOf = (table, who = 0) => table.read(who, { livePool: "nerve" });
const spend = (amount) => `[sheet: op=spend pool=nerve amount=${amount}]`;

function withRuleset(saved, change) {
  const save = JSON.parse(saved);
  const rules = JSON.parse(save.ruleset);
  change(rules);
  return JSON.stringify({ ...save, ruleset: JSON.stringify(rules, null, 1) });
}

/** The stored fixtures date from when `combat` needed only `health`. This gives one the keys that it needs today. */
function savedWithFight(name) {
  const { combat } = JSON.parse(fixture("catalogs"));
  return withRuleset(fixture(name), (rules) => {
    if (rules.combat) rules.combat = { ...combat, ...rules.combat };
  });
}

test("a save opens whole, in either version, with the parts that are no longer valid switched off", () => {
  for (const name of ["save-v1", "save-v2"]) {
    const faulty = withRuleset(savedWithFight(name), (rules) => {
      rules.sheet.builder = { steps: 7 };
      rules.catalogs = [...(rules.catalogs ?? []), { id: "old", label: "Old", entries: [{}] }];
      rules.gm.sheetGuidnace = "";
    });
    const { ruleset } = JSON.parse(faulty);
    assert.equal(api.validate(ruleset).valid, false);
    const table = api.restoreTable(api.restoreTable(faulty).save());
    assert.deepEqual(
      [...wholeOf(table), table.ruleset()],
      [...wholeOf(api.restoreTable(savedWithFight(name))), ruleset],
    );
    const off = table.switchedOff().map(({ pointer }) => pointer.replace(/^\/catalogs.*/, "/catalogs"));
    assert.deepEqual(off.toSorted(), ["/catalogs", "/gm/sheetGuidnace", "/sheet/builder"]);

    table.setRuleset(ruleset, { layers: [] });
    assert.equal(table.switchedOff().length, 3);
    assert.throws(() => table.setRuleset(`${ruleset} `), { code: "invalid-ruleset" });
    table.setRuleset(JSON.parse(savedWithFight(name)).ruleset);
    assert.deepEqual(table.switchedOff(), []);
  }
});

test("what depends on a part that is switched off goes too, and its data is back with the part", () => {
  const table = api.openTable(ferry, { characters: [{ name: "Ada" }] });
  table.apply(spend(3));
  const restored = api.restoreTable(withRuleset(table.save(), (rules) => (rules.sheet.live.pools[0].max = "many")));
  assert.deepEqual(restored.sheet().pools, []);
  assert.ok(restored.switchedOff().some(({ pointer }) => pointer === "/sheet/skills/0/cap"));
  restored.setRuleset(ferry);
  assert.equal(nerveOf(restored), 1);
  const ruined = withRuleset(table.save(), (rules) => delete rules.resolution);
  assert.throws(() => api.restoreTable(ruined), { code: "invalid-ruleset" });
  assert.equal(nerveOf(api.restoreTable(ruined, ferry)), 1);
  assert.throws(() => api.restoreTable(table.save(), ferry.replace("clocks", "clcks")), { code: "invalid-ruleset" });
});

test("a whole character keeps their name, build, live state and bag, as text or as bytes", () => {
  const table = api.restoreTable(savedWithFight("save-v2"));
  table.renameCharacter(0, "Żaneta");
  table.apply("[sheet: op=spend pool=breath amount=2]");
  const file = table.exportCharacter("Żaneta");
  for (const given of [file, Buffer.from(file), Buffer.from(`\uFEFF${file}`, "utf16le")]) {
    const other = api.openTable(table.ruleset(), { characters: [{ name: "Ulf" }] });
    other.apply("Before she came.");
    assert.equal(other.importCharacter(given), "Żaneta");
    other.deleteMessage();
    assert.deepEqual([other.state().characters[1], other.bag(1)], [table.state().characters[0], table.bag(0)]);
  }
  assert.deepEqual([table.importCharacter(file), table.importCharacter(file)], ["Żaneta 2", "Żaneta 3"]);
  assert.equal(table.importCharacter(table.exportSheet(0)), "Player");
});

test("a character file of version 1 opens, and a damaged, newer or foreign one is refused by name", () => {
  const table = api.openTable(fixture("catalogs"));
  const file = fixture("character-v1");
  assert.equal(table.importCharacter(file), "Oda");
  assert.deepEqual([table.read(0, { livePool: "breath" }), table.read(0, { derived: "plating" })], [3, 1]);
  assert.equal(table.exportCharacter(0), `${JSON.stringify(JSON.parse(file), null, 2)}\n`);

  const before = table.save();
  for (const [given, refusal] of [
    [variantOf("character-v1", (one) => (one.version = 2)), { code: "newer-character" }],
    [variantOf("character-v1", (one) => (one.bag[0].quantity = 0)), { pointer: "/bag/0/quantity" }],
    [variantOf("character-v1", (one) => (one.name = " ")), { code: "blank-name" }],
    [ferry, { code: "not-a-character" }],
    [Buffer.from(file.replace("Oda", "Müller"), "latin1"), { code: "bad-encoding" }],
    [7, TypeError],
  ]) {
    assert.throws(() => table.importCharacter(given), refusal);
  }
  assert.throws(() => table.exportCharacter(0, { as: "pdf" }), /"pdf"/);
  assert.equal(table.save(), before);
});

test("a number that JavaScript would round is kept exactly under an unknown key", () => {
  const sheet =
    '{"v": 1, "build": {"serial": 9007199254740993, "fields": {"xp": 1}}, "host": {"id": 9007199254740995}}';
  const table = api.openTable(ferry);
  table.importCharacter(sheet);
  table.addCharacter({ name: "Ada", build: table.importSheet(sheet) });
  const restored = api.restoreTable(table.save());
  for (const who of [0, 1]) {
    restored.setBuild(who, { ...restored.build(who), fields: { xp: 2 } });
    assert.match(restored.exportSheet(who), /"serial": 9007199254740993\b.*"id": 9007199254740995\b/s);
  }
  restored.setBuild(0, { ...restored.build(0), serial: 5 });
  assert.equal(restored.build(0).serial, 5);
});

/** The ferry with `debt` renamed, and with a migration to `to` if that is given. */
const renamedDebt = (to, version = 2) =>
  variantOf("ferry", ({ sheet }) => {
    Object.assign(sheet, {
      version,
      totals: undefined,
      migrations: to && [{ from: 1, steps: [{ rename: "field", from: "debt", to }] }],
    });
    sheet.fields = [
      sheet.fields[0],
      sheet.fields[2],
      { ...sheet.fields[1], id: "owed", default: 10 },
      { ...sheet.fields[1], id: "other" },
    ];
  });

test("a migration that is written or corrected after an edit still applies, also after a save", () => {
  for (const firstVersion of [1, 2]) {
    let table = api.openTable(ferry, { characters: [{ name: "Ada", build: { fields: { debt: 44 } } }] });
    const edit = (fields) => table.setBuild(0, { ...table.build(0), fields: { ...table.build(0).fields, ...fields } });
    table.setRuleset(renamedDebt(undefined, firstVersion));
    edit({ xp: 1 });
    table.setRuleset(renamedDebt("other"));
    edit({ xp: 2 });
    table = api.restoreTable(table.save());
    table.setRuleset(renamedDebt("owed"));
    const values = () => ["owed", "other", "xp"].map((field) => table.read(0, { field }));
    assert.deepEqual(values(), [44, 0, 2]);
    edit({ owed: 7 });
    assert.deepEqual(values(), [7, 0, 2]);
    assert.equal(JSON.parse(table.exportSheet(0)).v, 2);
  }
});

test("an edit of a cell that a migration sets is not overruled by that migration", () => {
  const knacks = [{ name: "Call", uses: 1 }];
  const table = api.openTable(ferry, { characters: [{ name: "Ada", build: { lists: { knacks } } }] });
  const step = { setColumn: { list: "knacks", where: { name: ["Call"] }, column: "uses", to: 3 } };
  table.setRuleset(
    variantOf("ferry", ({ sheet }) => Object.assign(sheet, { version: 2, migrations: [{ from: 1, steps: [step] }] })),
  );
  assert.equal(table.build(0).lists.knacks[0].uses, 3);
  table.setBuild(0, { lists: { knacks: [{ name: "Call", uses: 5 }] } });
  assert.equal(table.build(0).lists.knacks[0].uses, 5);
});

test("a change to an older message says that the present is as it was, and a replay carries it forward", () => {
  const table = api.openTable(ferry, { characters: [{ name: "Ada" }] });
  assert.equal(table.apply(spend(1)).notInForce, null);
  table.apply(spend(1));
  table.apply(spend(2));
  assert.equal(table.regenerate(spend(2), 0).notInForce.code, "older-message");
  assert.equal(nerveOf(table), 0);

  const replies = table.replayAfter(0);
  assert.deepEqual(
    replies.map(({ details, notInForce }) => [details[0].refused, notInForce]),
    [
      [false, null],
      [true, null],
    ],
  );
  assert.deepEqual([nerveOf(table), table.history().map(({ swipes }) => swipes.length)], [1, [2, 2, 2]]);
  assert.deepEqual(table.replayAfter(2), []);
  assert.throws(() => table.replayAfter(3), { code: "no-such-message" });
});

test("a migration that is written later reaches a character who was exported or imported before it", () => {
  const table = api.openTable(ferry, { characters: [{ name: "Ada", build: { fields: { debt: 44 } } }] });
  table.setRuleset(renamedDebt("other"));
  table.importCharacter(table.exportCharacter(0));
  table.importCharacter('{"v": 1, "build": {"fields": {"debt": 44}}}');
  table.setRuleset(renamedDebt("owed"));
  assert.deepEqual(
    [0, 1, 2].map((who) => table.read(who, { field: "owed" })),
    [44, 44, 44],
  );
});

test("a replay reaches the character whom each tag reached, and nobody in place of one who has left", () => {
  const table = api.openTable(ferry, { characters: [{ name: "Ada" }, { name: "Bo" }] });
  table.apply("First.");
  table.apply(`${spend(3)} [sheet: who=Bo op=spend pool=nerve amount=1]`);
  table.removeCharacter("Ada");
  table.renameCharacter("Bo", "Eve");
  const [{ tags }] = table.replayAfter(0);
  assert.deepEqual(
    tags.map(({ attributes }) => attributes.reason ?? attributes.who),
    ["unknown-character", "Eve"],
  );
  assert.equal(nerveOf(table, "Eve"), 3);
});
