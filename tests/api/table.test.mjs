import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const rules = readFileSync(new URL("../fixtures/ferry.json", import.meta.url), "utf8");

const ada = {
  name: "Ada",
  build: {
    abilities: { grip: 3 },
    skills: { row: "trained" },
    fields: { xp: 4, trade: "pilot" },
    lists: { knacks: [{ name: "Eel call", uses: 2, rank: 1 }] },
  },
};
const open = (options = {}) => api.openTable(rules, { characters: [ada, { name: "Bórin" }], ...options });
const edited = (change) => {
  const document = JSON.parse(rules);
  change(document);
  return JSON.stringify(document);
};

test("apply gives the rewritten text, the narration and each tag's attributes", () => {
  const table = open();
  const { text, narration, tags, details } = table.apply(
    'Żółw bites. [sheet: who=BORIN op=damage track=harm kind=cut amount=2] Run! [clock: name="Tide" clear]',
  );
  assert.equal(narration, "Żółw bites. Run!");
  assert.equal(text, `Żółw bites. ${details[0].text} Run! ${details[1].text}`);
  assert.deepEqual(tags, [
    {
      kind: "sheet",
      attributes: {
        who: "Bórin",
        op: "damage",
        track: "harm",
        kind: "cut",
        amount: "2",
        result: "ok",
        now: "Harm 2/2 Hurt",
      },
    },
    { kind: "clock", attributes: { name: "Tide", clear: "", result: "refused", reason: "unknown-clock" } },
  ]);
  assert.equal(details[0].digest, "Bórin damage harm -> Harm 2/2 Hurt");
  assert.deepEqual(
    details.map(({ refused }) => refused),
    [false, true],
  );
  assert.equal(table.read("bórin", { liveTrack: "harm", read: "penalty" }), -2);
  assert.equal(table.read(0, { liveTrack: "harm", read: "penalty" }), 0);
});

test("a check comes with its dice, and the seed decides them", () => {
  const reply = '[skill_check: skill="Row" dc="9"]'.repeat(8);
  const { tags, details } = open({ seed: 7 }).apply(reply);
  assert.equal(details[0].roll.total, Number(tags[0].attributes.total));
  assert.deepEqual(open({ seed: 7 }).apply(reply).tags, tags);
  assert.notDeepEqual(open({ seed: 8 }).apply(reply).tags, tags);
});

test("a sheet comes ready to draw", () => {
  const table = open();
  table.apply("[sheet: op=damage track=harm kind=cut amount=1][sheet: op=spend pool=eel call amount=1]");
  const { sections, pools, tracks, woundTracks, states, notes, skillTiers } = table.sheet();
  const [body, other] = sections;
  assert.deepEqual(
    sections.map(({ label }) => label),
    ["Body", null],
  );
  assert.equal(body.abilities[0].text, "+3");
  assert.deepEqual(
    body.skills.map(({ text, tier, cap, uncapped, untrained }) => [text, tier.label, cap, uncapped, untrained]),
    [
      ["+4", "Trained", 4, 5, "normal"],
      ["—", "Untrained", null, 0, "refuse"],
    ],
  );
  assert.deepEqual(
    other.fields.map(({ id, text, max }) => [id, text, max]),
    [
      ["xp", "4", 20],
      ["debt", "0", 16],
      ["trade", "Pilot", undefined],
    ],
  );
  assert.deepEqual(other.derived, [{ id: "reach", label: "Reach", value: 7, text: "+7" }]);
  assert.deepEqual(other.lists[0].rows, [
    {
      cells: [
        { value: "Eel call", text: "Eel call", scaled: false },
        { value: 2, text: "2", scaled: false },
        { value: 1, text: "1", scaled: false },
      ],
      checks: [{ id: "try", name: "Eel call", label: null, number: 4, text: "+4", inPlay: null }],
      pool: "knacks:eel call",
      heading: "Learned",
    },
  ]);
  assert.deepEqual(
    pools.map(({ label, text }) => `${label} ${text}`),
    ["Nerve 4/4", "Eel call 1/2"],
  );
  assert.deepEqual(woundTracks[0].boxes, [
    { label: "Sore", penalty: 0, mark: { id: "cut", label: "Cut", rank: 1 } },
    { label: "Hurt", penalty: -2, mark: null },
  ]);
  assert.deepEqual([states[0].text, notes[0].text, skillTiers.length], ["Dry", "", 2]);
  assert.deepEqual(tracks, []);
  table.apply("[sheet: op=track track=doom by=1]");
  assert.deepEqual(table.sheet().tracks, [{ id: "doom", label: "Doom", value: 1, min: 0, max: 3 }]);
});

test("a character goes out and comes back as Marinara's stored sheet", () => {
  const table = open();
  table.apply("[sheet: op=advance field=xp by=2]");
  const file = `\uFEFF${table.exportSheet("Ada").replaceAll("\n", "\r\n")}`;
  table.addCharacter({ name: "Cy", build: table.importSheet(file) });
  assert.deepEqual(table.build("Cy"), table.build("Ada"));
  assert.equal(table.read("Cy", { field: "xp" }), 6);
  table.setBuild("Cy", { fields: { xp: 1 } });
  table.removeCharacter("Bórin");
  assert.deepEqual(table.characters(), ["Ada", "Cy"]);
  assert.equal(table.read("Cy", { field: "xp" }), 1);
  assert.throws(() => table.importSheet('{"v": 1, "build": {"abilities": {"grip": "3"}}}'), {
    code: "wrong-type",
    pointer: "/build/abilities/grip",
    message: /Expected a number, but found "3"/,
  });
});

test("a stale party save is a result that holds the newer sheet", () => {
  const table = open();
  const { revision } = table.party();
  table.apply("[sheet: sheet=party op=advance field=fame by=2]");
  const stale = table.saveParty({ fields: { fame: 5 } }, revision);
  assert.deepEqual([stale.ok, stale.reason, stale.party.sheet.build.fields], [false, "stale", { fame: 2, hands: 2 }]);
  assert.equal(table.saveParty({ fields: [] }, revision).reason, "invalid");
  assert.equal(table.saveParty({ fields: { fame: 5 } }, stale.party.revision).ok, true);
  assert.equal(table.read("$party", { field: "fame" }), 5);
  assert.deepEqual(
    table.party().view.sections[0].fields.map(({ computed }) => computed),
    [false, true],
  );

  table.setRuleset(edited((document) => delete document.party));
  assert.equal(table.party(), null);
  assert.equal(table.saveParty({}, 0).reason, "no-party");
});

test("history acts on the latest message unless told another, and survives a save", () => {
  const table = open();
  table.apply("Dusk. [clock: name=Tide size=4]");
  table.apply("[clock: name=Tide tick=1]");
  table.regenerate("[clock: name=Tide tick=2]");
  table.continueReply(" Higher. [clock: name=Tide tick=1]");
  assert.deepEqual(
    table.history(-1).map(({ index, active }) => [index, active]),
    [[1, 1]],
  );
  assert.equal(table.history()[0].swipes[0].narration, "Dusk.");

  const restored = api.restoreTable(table.save());
  assert.deepEqual([restored.state(), restored.history(), restored.ruleset()], [table.state(), table.history(), rules]);
  assert.equal(restored.clocks()[0].filled, 3);
  restored.selectSwipe(0);
  assert.equal(restored.clocks()[0].filled, 1);
  restored.deleteSwipe(0);
  restored.deleteMessage(0);
  restored.clearHistory();
  assert.deepEqual([restored.history(), restored.clocks()[0].filled], [[], 3]);
});

test("a new table refuses layers that cannot apply, and one under way leaves them out", () => {
  assert.throws(() => open({ layers: ["drought", "flood"] }), { code: "invalid-ruleset" });
  const table = open({ layers: ["drought"] });
  const trade = () => table.sheet().sections[1].fields[2].value;
  assert.equal(trade(), "drover");
  table.setRuleset(edited((document) => delete document.layers));
  assert.deepEqual([table.layers(), trade()], [[], "pilot"]);
  table.setRuleset(rules);
  assert.deepEqual(table.layers(), ["drought"]);
  table.setRuleset(rules, { layers: ["flood", "gone"] });
  assert.deepEqual([table.layers(), trade()], [["flood"], "pilot"]);
});

test("a pool's view has the ruleset's word for what it counts", () => {
  const unitOf = (words) => {
    const text = edited(({ sheet }) => Object.assign(sheet.live.pools[0], words));
    return api.openTable(text, { characters: [{ name: "Ada" }] }).sheet().pools[0].unit;
  };
  const [one, three] = [{ max: { const: 1 } }, { max: { const: 3 } }];
  assert.equal(unitOf({ ...one, unit: "coin", units: "coins" }), "coin");
  assert.equal(unitOf({ ...three, unit: "coin", units: "coins" }), "coins");
  assert.equal(unitOf({ ...three, unit: "gp" }), "gp");
  assert.equal(unitOf(three), undefined);
});

test("layers apply alike whether or not the text has just been validated", () => {
  for (const layers of [["drought"], ["flood"], ["flood", "drought"], ["gone"], []]) {
    const [afresh, validated] = [edited((document) => (document.version += 1)), rules].map((last) => {
      const table = open();
      api.validate(last);
      table.setRuleset(rules, { layers });
      return [table.layers(), table.sheet(), table.prompt()];
    });
    assert.deepEqual(validated, afresh);
  }
});

test("an invalid ruleset throws what validate reports, and a table stays as it was", () => {
  const table = open();
  for (const text of [rules.replace('"ability": "grip"', '"ability": "girp"'), "", '"\uD800"', " ".repeat(600_000)]) {
    const { diagnostics } = api.validate(text);
    assert.throws(() => api.openTable(text), { diagnostics });
    assert.throws(() => table.setRuleset(text), { diagnostics });
  }
  assert.equal(table.ruleset(), rules);
});

test("completion counts in UTF-16 units, and knows when it is outside a tag", () => {
  const table = open();
  const line = '😀 [sheet: op=spend pool="n"]';
  const { from, suggestions, hint, usage } = table.complete(line, line.length - 2);
  assert.deepEqual([line.slice(from), suggestions, hint, usage.length], ['"n"]', ['"nerve'], "<pool>", 1]);
  assert.equal(table.complete(line), null);
  assert.deepEqual([table.holdsTag(line), table.holdsTag("kill @e[type=goblin]")], [true, false]);
});

test("a wrong argument gets an Error that names the cause", () => {
  const table = open();
  const huge = "x".repeat(100_000_000);
  for (const [call, expected] of [
    [() => api.openTable(rules, null), /Expected an object/],
    [() => open({ characters: [{}] }), /\/characters\/0: The key "name" is missing/],
    [() => open({ characters: Array(65).fill(ada) }), /at most 64/],
    [() => open({ layer: ["flood"] }), /The key "layer" does not belong/],
    [() => open({ characters: table.state().characters }), /\/characters\/0\/sheet: The key "sheet"/],
    [() => open({ seed: NaN }), /\/seed: Expected a number/],
    [() => table.apply(null), /reply must be a string/],
    [() => table.apply(huge), /at most 100000 characters/],
    [() => table.setBuild("Ada", { junk: Array(1_000_000).fill(0) }), /\/junk: .* at most 100000 items/],
    [() => table.setBuild("Ada", { junk: JSON.parse("[".repeat(99) + "]".repeat(99)) }), /nested more than 64/],
    [() => table.apply("[skill_check: skill=Row dc=9 who=party]".repeat(2001)), /4000 rolls/],
    [() => table.importSheet(huge), /at most 65536 bytes/],
    [() => table.read("Cass", { const: 1 }), /No character at this table is called "Cass"/],
    [() => table.read("Ada", { livePool: "nevre" }), /nerve/],
    [() => table.sheet(0.5), /no character at that place/],
    [() => table.deleteMessage(), /no message yet/],
    [() => api.restoreTable(`[${"[[0]],".repeat(1_500_000)}0]`), /4000000 JSON values/],
    [() => api.restoreTable(rules), /not a saved table/],
    [() => api.restoreTable(table.save().slice(0, -9)), /not valid JSON/],
  ]) {
    assert.throws(call, { message: expected });
  }
  assert.equal(table.save(), open().save());
});

test("no argument aborts the module, and every state that results can be saved", () => {
  const methods = Object.keys(open()).filter((name) => name !== "dispose");
  const argument = fc.oneof(fc.anything(), fc.constantFrom("Ada", 0, "[sheet: op=spend pool=nerve amount=1]", ada));
  const table = open();
  fc.assert(
    fc.property(fc.constantFrom(...methods), argument, argument, (method, first, second) => {
      try {
        table[method](first, second);
      } catch (error) {
        assert.ok(error instanceof TypeError || typeof error.code === "string", error);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
  assert.deepEqual(api.restoreTable(table.save()).state(), table.state());
});

test("after dispose, every method throws an ordinary Error", () => {
  const table = open();
  table.dispose();
  table.dispose();
  for (const method of Object.keys(table).filter((name) => name !== "dispose")) {
    assert.throws(() => table[method]("Ada", {}), /has been disposed/, method);
  }
});
