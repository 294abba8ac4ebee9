import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const example = (name) => readFileSync(`ruleset/examples/${name}.json`, "utf8");
const stepOf = (table, who, id) => table.builder(who).steps.find((step) => step.id === id);
const openAt = (table, who) => table.builder(who).steps.flatMap(({ remarks }) => remarks.map(({ message }) => message));

function answer(table, who, ...answers) {
  for (const each of answers) assert.equal(table.answerBuilder(who, each), null, JSON.stringify(each));
}

test("a thief is built from nothing to no open step, and joins the table", () => {
  const table = api.openTable(example("heist"), { characters: [] });
  answer(table, "$new", { do: "name", value: "Snuff" }, { do: "pick", step: "role", id: "cracker" });
  const role = stepOf(table, "$new", "role");
  assert.deepEqual(role.entries[0].gives, ["Hands +1", "Locks: Handy"]);
  answer(
    table,
    "$new",
    { do: "choose", choice: role.choices[0].id, id: "blast" },
    { do: "field", step: "past", id: "habits", value: "opera" },
    { do: "addRow", step: "contacts" },
    { do: "cell", step: "contacts", row: 0, id: "name", value: "Ferryman" },
    { do: "cell", step: "contacts", row: 0, id: "trust", value: 1 },
    { do: "priority", step: "talents", id: "nature", value: 0 },
    { do: "priority", step: "talents", id: "practice", value: 1 },
    { do: "dots", step: "talents", id: "ability/hands", value: 2 },
    { do: "dots", step: "talents", id: "ability/face", value: 2 },
    { do: "dots", step: "talents", id: "skill/locks", value: 1 },
    { do: "addRow", step: "kit", id: "rope" },
    { do: "addRow", step: "kit", id: "rope" },
  );
  assert.deepEqual(table.answerBuilder("$new", { do: "addRow", step: "kit", id: "drill" }), {
    reason: "unaffordable",
    message: "Not enough Shillings: it costs 7, with 2 left.",
  });
  assert.deepEqual(openAt(table, "$new"), []);
  assert.deepEqual(table.characters(), []);

  table.finishBuilder("$new");
  const { abilities, skills, fields } = table.build("Snuff");
  assert.deepEqual(abilities, { hands: 3, head: 0, face: 2 });
  assert.deepEqual(skills, { locks: "slick", blast: "handy" });
  assert.equal(fields.role, "cracker");
  assert.deepEqual(JSON.parse(table.exportSheet("Snuff")).builder.picks, { role: ["cracker"] });
  assert.deepEqual(table.misfits("Snuff"), []);
});

test("the crew's builder writes the party's sheet, whose members do not make it a described one", () => {
  const table = api.openTable(example("heist"), { characters: [{ name: "Wick" }] });
  assert.equal(table.builder("$party").describing, false);
  assert.ok(openAt(table, "$party").includes("Den is still at its default. Give an answer of your own."));
  answer(table, "$party", { do: "pick", step: "trade", id: "burglars" }, { do: "raise", step: "vault", id: "vault" });
  assert.equal(table.builder("$party").pools[0].left, 5);
  table.addCharacter({ name: "Taper" });
  table.finishBuilder("$party");
  assert.equal(table.read("$party", { field: "vault" }), 20);
  assert.equal(table.read("$party", { field: "members" }), 2);
  assert.equal(table.party().revision, 1);
});

test("an adventurer's steps and offers follow the calling and the level", () => {
  const table = api.openTable(example("adventure"), { characters: [{ name: "Ada" }] });
  assert.deepEqual(stepOf(table, 0, "scores").points, { budget: 18, left: 18 });
  answer(table, 0, { do: "pick", step: "spells", id: "spark" }, { do: "field", step: "years", id: "level", value: 5 });
  assert.equal(stepOf(table, 0, "spells").entries.find(({ id }) => id === "furnace-breath").refusal.reason, "distinct");
  table.finishBuilder(0);
  assert.equal(table.build(0).lists.spells[0].power, "2d6");

  answer(table, 0, { do: "pick", step: "calling", id: "warden" });
  assert.equal(stepOf(table, 0, "spells"), undefined);
  assert.equal(stepOf(table, 0, "scores").choices[0].source, "Hardened");
  assert.deepEqual(table.builder(0).itemAccess, ["Scale coat"]);
  table.finishBuilder(0);
  const { gear, knacks, spells } = table.build(0).lists;
  assert.deepEqual(
    [gear.map(({ place }) => place), knacks[0].name, spells],
    [["worn", "worn"], "Second wind", undefined],
  );
});

test("in the horror example a profile brings its step and budget, and scars earn points", () => {
  const table = api.openTable(example("horror"), { characters: [{ name: "Ada" }] });
  const scar = stepOf(table, 0, "scars").entries[0].id;
  answer(table, 0, { do: "pick", step: "scars", id: scar }, { do: "raise", step: "life", id: "stitch" });
  const shown = () => (({ profile, pools, steps }) => [profile?.id, pools[0].left, steps.length])(table.builder(0));
  assert.deepEqual(shown(), ["moon_bitten", 14, 4]);
  answer(table, 0, { do: "field", step: "bite", id: "bitten", value: "a cloudy noon" });
  assert.deepEqual(shown(), [undefined, 11, 3]);
});

test("a layer hides entries but not picks", () => {
  const heist = api.openTable(example("heist"), { characters: [{ name: "Ada" }] });
  answer(heist, 0, { do: "pick", step: "role", id: "lookout" });
  heist.setRuleset(example("heist"), { layers: ["carnival"] });
  assert.equal(heist.answerBuilder("$new", { do: "pick", step: "role", id: "lookout" }).reason, "unavailable");
  heist.finishBuilder(0);
  assert.equal(heist.build(0).skills.case, "handy");
});

test("a saved draft opens again, and an edit of the bare build keeps the answers", () => {
  const table = api.restoreTable(readFileSync("tests/fixtures/save-v2-draft.json", "utf8"));
  assert.equal(table.builder("$new").draft, true);
  table.finishBuilder("$new");
  table.setBuild("Oda", { ...table.build("Oda"), abilities: {} });
  assert.equal(table.builder("Oda").pools[0].left, 3);
  assert.equal(JSON.parse(table.save()).drafts, undefined);
});

test("wrong arguments are named, and change nothing", () => {
  const table = api.openTable(example("heist"), { characters: [{ name: "Ada" }] });
  const before = table.save();
  const reasonOf = (given) => table.answerBuilder(0, given).reason;
  assert.equal(reasonOf({ do: "dance" }), "unknown");
  assert.equal(reasonOf({ do: "pick", step: "rule", id: "talker" }), "unknown");
  assert.equal(reasonOf({ do: "pick", step: "kit", id: "rope" }), "wrong-step");
  assert.equal(reasonOf({ do: "dots", step: "talents", id: "ability/head", value: 1e300 }), "bad-value");
  assert.equal(reasonOf({ do: "cell", step: "kit", id: "name", value: "Rope" }), "unknown");
  assert.equal(reasonOf({ do: "name", value: "Ida" }), "bad-value");
  assert.match(table.answerBuilder("$new", { do: "name", value: "I".repeat(101) }).message, /too long.* 100/);
  assert.throws(() => table.answerBuilder(0, { do: "pick", entry: "talker" }), /entry/);
  assert.throws(() => table.answerBuilder(0, null), /object/);
  assert.throws(() => table.builder("Ida"), { code: "unknown-character" });
  assert.equal(table.save(), before);

  const classic = api.openTable(example("classic"), { characters: [{ name: "Ada" }] });
  assert.deepEqual([classic.builder(0), classic.builder("$party")], [null, null]);
  assert.throws(() => classic.finishBuilder(0), { code: "no-builder" });
});
