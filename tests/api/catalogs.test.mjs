import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const fixture = readFileSync("tests/fixtures/catalogs.json", "utf8");

function edited(change) {
  const ruleset = JSON.parse(fixture);
  change(ruleset);
  return JSON.stringify(ruleset);
}

const open = (build, options = {}, text = fixture) =>
  api.openTable(text, { characters: [{ name: "Oda", build }], ...options });
const offered = (table, query, catalog = "arts") =>
  table.entries("Oda", catalog, query).entries.map(({ label }) => label);
const tricks = (table) => table.build("Oda").lists.tricks;
const entry = (table, ref) => table.entries("Oda", "arts").entries.find((each) => each.ref === ref);

function edit(table, change) {
  const build = table.build("Oda");
  change(build);
  table.setBuild("Oda", build);
}

test("a sheet lists its own catalogs, with what each filter offers and starts at", () => {
  const table = open({ fields: { trade: "hedge" } });
  const catalogs = table.catalogs("Oda");
  assert.deepEqual(
    catalogs.map(({ id, complete }) => `${id} ${complete}`),
    ["arts true", "kit true", "beasts true", "tomes false", "lent false"],
  );
  assert.deepEqual(
    catalogs[0].filters.map(({ values, start }) => [values, start]),
    [
      [[1, 3], null],
      [["Fire", "Air"], null],
      [["Smith", "Witch"], "Witch"],
    ],
  );
  assert.equal(table.catalogs("$party")[0].id, "stores");
});

test("entries are found by filters, by list and by words, and a variant never is", () => {
  const table = open();
  assert.deepEqual(offered(table), ["Ember", "Twin step", "Echo"]);
  assert.deepEqual(offered(table, { filters: { trades: "Witch" } }), ["Ember", "Twin step"]);
  assert.deepEqual(offered(table, { filters: { trades: "Witch", tier: 3 } }), ["Twin step"]);
  assert.deepEqual(offered(table, { filters: { school: "fire" } }), []);
  assert.deepEqual(offered(table, { list: "notes" }), ["Twin step"]);
  assert.deepEqual(offered(table, { search: " ZAR  emb " }), ["Ember"]);
  assert.deepEqual(offered(table, { search: "kettle" }, "kit"), ["Helm"]);
  assert.deepEqual([offered(table, { limit: 1 }), table.entries("Oda", "arts", { limit: 1 }).total], [["Ember"], 3]);
  assert.deepEqual(offered(table, {}, "tomes"), []);
});

test("a layer hides by each comparison, but never an entry that lacks the filter", () => {
  const left = (hide) =>
    offered(
      open(
        {},
        { layers: ["lean"] },
        edited((ruleset) => (ruleset.layers[0].catalogs[0].hide = hide)),
      ),
    );
  assert.deepEqual(left({ filter: "tier", above: 1 }), ["Ember", "Echo"]);
  assert.deepEqual(left({ filter: "tier", below: 3 }), ["Twin step", "Echo"]);
  assert.deepEqual(left({ filter: "school", equals: "Fire" }), ["Twin step", "Echo"]);
  assert.deepEqual(left({ filter: "trades", equals: "Witch" }), ["Echo"]);
  assert.deepEqual(left({ filter: "trades", notIn: ["Smith", "Cook"] }), ["Ember", "Echo"]);
});

test("a hidden entry cannot be picked, and its rows stay and go on scaling", () => {
  const table = open();
  table.pick("Oda", "arts/twin-step");
  table.setRuleset(fixture, { layers: ["lean"] });
  assert.throws(() => table.pick("$party", "stores/flour"), { code: "entry-not-offered" });
  edit(table, (build) => (build.fields.rank = 3));
  assert.equal(tricks(table)[0].uses, 3);
});

test("picking copies the rows with their marks, and their pools come with them", () => {
  const table = open({ fields: { rank: 8 } });
  assert.deepEqual(entry(table, "arts/ember").rows[0].cells[1], {
    id: "uses",
    label: "Uses",
    value: 2,
    text: "2",
    scaled: true,
  });
  table.pick("Oda", "arts/ember");
  table.pick("Oda", "arts/echo");
  assert.deepEqual(tricks(table), [
    { name: "Ember", uses: 2, die: "d8", ready: true, harm: "1d4", _catalog: "arts/ember" },
    { name: "Echo", _catalog: "arts/echo", _standsFor: "arts/ember" },
  ]);
  assert.equal(table.apply('[sheet: op="spend" pool="Ember" amount="1"]').tags[0].attributes.result, "ok");
  assert.deepEqual([entry(table, "arts/ember").held, entry(table, "arts/twin-step").held], [true, false]);
});

test("a pick that is refused names its cause and adds no row", () => {
  const table = open({ lists: { notes: [{ text: "Mine" }] } });
  table.pick("Oda", "arts/ember");
  const before = table.save();
  const codes = {
    "arts/ember": "already-picked",
    "arts/twin-step": "list-full",
    "arts/long-step": "entry-not-offered",
    "kit/helm": "no-rows",
    "stores/flour": "unknown-entry",
    ember: "unknown-entry",
  };
  for (const [ref, code] of Object.entries(codes)) assert.throws(() => table.pick("Oda", ref), { code }, ref);
  assert.equal(entry(table, "arts/twin-step").refusal.code, "list-full");
  assert.equal(table.save(), before);
});

test("picking again brings back only the rows that were deleted", () => {
  const table = open();
  table.pick("Oda", "arts/twin-step");
  edit(table, (build) => (build.lists.tricks[0].name = "Port"));
  assert.throws(() => table.pick("Oda", "arts/twin-step"), { code: "already-picked" });
  edit(table, (build) => build.lists.tricks.shift());
  table.pick("Oda", "arts/twin-step");
  assert.deepEqual(
    tricks(table).map(({ name }) => name),
    ["Right", "Left"],
  );
});

test("an edit rescales: by the table, within the column's limits, and rounded down", () => {
  const table = open();
  table.pick("Oda", "arts/ember");
  table.pick("Oda", "arts/twin-step");
  const at = (rank) => {
    edit(table, (build) => (build.fields.rank = rank));
    return tricks(table).map(({ uses, die = "" }) => `${uses}${die}`);
  };
  assert.deepEqual(at(-3), ["1d4", "0", "1"]);
  assert.deepEqual(at(3.9), ["1d4", "3", "1"]);
  assert.deepEqual(at(5), ["2d8", "4", "1"]);
  assert.deepEqual(at(9), ["4d8", "4", "1"]);
  // The name tells only one of several rows from its siblings.
  edit(table, (build) => build.lists.tricks.forEach((row) => (row.name += "!")));
  assert.deepEqual(at(1), ["1d4", "4", "1"]);
});

test("opening and a new ruleset leave a stored cell alone, and the entry is then outdated", () => {
  const row = { name: "Ember", uses: 3, die: "d4", ready: false, harm: "1d4", _catalog: "arts/ember" };
  const table = open({ fields: { rank: 4 }, lists: { tricks: [row] } });
  table.setRuleset(fixture);
  assert.deepEqual([tricks(table), entry(table, "arts/ember").outdated], [[row], true]);
  edit(table, () => {});
  assert.deepEqual([tricks(table)[0].uses, entry(table, "arts/ember").outdated], [2, false]);
  table.setRuleset(fixture.replace('"1d4"', '"2d4"'));
  assert.deepEqual([tricks(table)[0].harm, entry(table, "arts/ember").outdated], ["1d4", true]);
});

test("a scaled cell follows an advance, and goes back with it even after an edit", () => {
  const table = open({ fields: { rank: 1 } });
  table.pick(0, "arts/ember");
  table.apply('[sheet: op="advance" field="rank" to="4"]');
  assert.deepEqual([tricks(table)[0].uses, entry(table, "arts/ember").outdated], [2, false]);
  assert.equal(tricks(api.restoreTable(table.save()))[0].uses, 2);
  edit(table, (build) => (build.abilities.grit = 3));
  table.deleteMessage();
  assert.equal(tricks(table)[0].uses, 1);
});

test("a search finds letters with a stroke by their plain ones", () => {
  const table = api.openTable(fixture.replace('"label": "Helm"', '"label": "Młot Øst"'), {
    characters: [{ name: "Oda" }],
  });
  for (const search of ["mlot", "MŁOT", "ost"]) {
    assert.deepEqual(
      table.entries(0, "kit", { search }).entries.map(({ label }) => label),
      ["Młot Øst"],
    );
  }
});

test("the party picks from its own catalogs, and scales by its own fields", () => {
  const table = open();
  table.pick("$party", "stores/flour");
  assert.deepEqual(table.party().sheet.build.lists.cargo, [{ what: "Flour", sacks: 3, _catalog: "stores/flour" }]);
  assert.equal(table.party().revision, 1);
});

test("wrong arguments are refused by their cause", () => {
  const table = open();
  assert.throws(() => table.entries("Oda", "stores"), { code: "unknown-catalog" });
  assert.throws(() => table.entries("Oda", "arts", { filters: { size: 1 } }), { pointer: "/filters/size" });
  assert.throws(() => table.entries("Oda", "arts", { filters: { tier: "1" } }), { code: "wrong-type" });
  assert.throws(() => table.entries("Oda", "arts", { list: "trick" }), { code: "unknown-list" });
  assert.throws(() => table.entries("Oda", "arts", { limit: NaN }), { code: "bad-integer" });
  assert.throws(() => table.catalogs("Ida"), { code: "unknown-character" });
  assert.throws(() => table.pick("Oda"), TypeError);
});

test("far too many filters, columns or catalogs, multiplied by thousands of entries, are refused", () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const wide = edited((ruleset) => {
    ruleset.catalogs = many(24, () => ({ filters: many(2000, () => 0), entries: many(2000, () => 0) }));
  });
  const demanding = edited(({ sheet, catalogs }) => {
    sheet.lists[1].columns = many(2000, (n) => ({ id: `c${n}`, label: "C", type: "boolean", required: true }));
    catalogs[0].entries = many(2000, () => ({ rows: many(6, () => ({ list: "notes", values: {} })) }));
  });
  const crowded = edited((ruleset) => {
    ruleset.catalogs = many(2000, (n) => ({ id: `c${n}`, feeds: ["cargo"] }));
    ruleset.party.builder.steps = many(2000, () => ({ kind: "catalog", catalog: "c1999" }));
  });
  for (const text of [wide, demanding, crowded]) {
    assert.ok(api.validate(text).diagnostics.some(({ code }) => code === "too-many"));
  }
});
