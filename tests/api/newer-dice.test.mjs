import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/bombowa.mjs";

const api = await load();
const named = (...labels) => labels.map((label) => ({ id: label.toLowerCase(), label }));
const sunAndMoon = { dice: { count: 2, sides: 12 }, duality: { dice: named("Sun", "Moon") } };
const twist = {
  label: "Twist",
  sides: 6,
  faces: [
    { face: 1, symbol: null, bonus: 2 },
    { face: 2, symbol: "complication", bonus: 4 },
  ],
};
const bands = {
  by: "total",
  tiers: [
    { id: "high", label: "High", atLeast: 17, success: true },
    { id: "middle", label: "Middle", atLeast: 12, success: true },
    { id: "low", label: "Low" },
  ],
};
const tiered = { dice: { count: 2, sides: 10 }, naturalTotal: { atLeast: 19 }, outcomes: bands, tierShift: { max: 1 } };
const pool = (keys) => ({
  kind: "dice-pool",
  target: { default: 6, min: 6, max: 6 },
  difficultyLadder: [{ label: "Fair", successes: 1 }],
  ...keys,
});
const thirst = pool({ pairs: { from: 10, successes: 4 }, hunger: { label: "Thirst", max: 5 } });
const groups = [
  { id: "body", label: "Body", from: "ability" },
  { id: "craft", label: "Craft", from: "skill", banes: false },
  { id: "kit", label: 'Kit: "a|b"', from: "gear" },
];
const pushing = pool({ die: { sides: 6 }, groups, push: {} });

/** A ruleset in which Row is Arm plus training. */
const rulesetWith = (resolution, sheet = {}, gm = {}) =>
  JSON.stringify({
    schemaVersion: 1,
    id: "newer",
    version: 1,
    name: "Newer",
    coverage: { summary: "A test.", checks: true, sheet: true },
    resolution: {
      kind: "dice-sum",
      abilityModifier: { op: "identity" },
      proficiencyTiers: named("None", "Some", "More", "Most").map((tier, flat) => ({ ...tier, flat })),
      difficultyLadder: [{ label: "Fair", dc: 10 }],
      ...resolution,
    },
    sheet: {
      version: 1,
      abilities: [{ id: "arm", label: "Arm", min: 0, max: 9, default: 0 }],
      skills: named("Row", "Haul").map((skill) => ({ ...skill, ability: "arm" })),
      ...sheet,
    },
    gm: { checkGuidance: "Roll.", ...gm },
  });

/** Ada's Row is `arm` + 1. */
function open(resolution, arm = 0, sheet = {}) {
  const build = { abilities: { arm }, skills: { row: "some" } };
  return api.openTable(rulesetWith(resolution, sheet), {
    characters: [
      { name: "Ada", build },
      { name: "Oda", build },
    ],
  });
}
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-12, `${actual} is not ${expected}`);
const passing = (odds) => odds.critical_success + odds.success;
const forecast = (table, check) => table.forecast("Ada", { skill: "Row", ...check }).rollers[0];
const signOf = (roller, kind) => roller.signs.find((sign) => sign.kind === kind);
function roll(table, attributes) {
  const { tags, details } = table.apply(`[skill_check: ${attributes}]`);
  const record = tags[0].attributes;
  return { record, card: details[0].roll, faces: record.rolls ? record.rolls.split("|").map(Number) : [] };
}
const rolls = (table, attributes, count = 150) => Array.from({ length: count }, () => roll(table, attributes));

test("each newer key is valid, and needs its Capability API version", () => {
  const override = (set) => ({ overrides: [{ id: "o", label: "O", skills: ["row"], set }] });
  for (const [version, resolution, sheet] of [
    ["1.821", sunAndMoon],
    ["1.821", override({ duality: null })],
    ["1.822", { plotDie: twist }],
    ["1.823", tiered],
    ["1.824", thirst],
    ["1.825", { dice: { count: 0, sides: 6 }, outcomes: bands, tierShift: { max: 2 } }],
    ["1.825", override({ dice: { count: 0, sides: 6 } })],
    ["1.826", pushing],
    ["1.828", {}, { live: { pools: [{ id: "p", label: "P", max: { const: 1 }, display: "bar" }] } }],
    ["1.829", {}, { progress: {} }],
    ["1.837", {}, { rankDisplay: "value" }],
  ]) {
    const { diagnostics, capabilityApi } = api.validate(rulesetWith(resolution, sheet));
    assert.deepEqual([diagnostics, capabilityApi], [[], version]);
  }
  const { valid, diagnostics, capabilityApi } = api.validate(rulesetWith({}, {}, { diceless: true }));
  assert.deepEqual([valid, diagnostics.map(({ code }) => code), capabilityApi], [true, ["draft-key"], "1.829"]);
});

test("each mistake in the newer dice gives one error, at its own place", () => {
  const none = { dice: { count: 0, sides: 2 } };
  const plotFaces = (...faces) => ({ plotDie: { ...twist, faces } });
  const dualityOf = (...labels) => ({
    ...sunAndMoon,
    duality: { dice: labels.map((label, at) => ({ id: `d${at}`, label })) },
  });
  const stances = [{ id: "s", label: "S", count: "below", skills: ["row"] }];
  const [body, craft] = groups;
  for (const [pointer, resolution] of [
    ["duality", { duality: sunAndMoon.duality }],
    ["duality", { ...sunAndMoon, advantage: true }],
    ["duality", { ...sunAndMoon, dice: { count: 2, sides: 2, faces: [0, 1] } }],
    ["duality", pool({ duality: sunAndMoon.duality })],
    ["duality/dice", dualityOf("Sun", "SUN ")],
    ["duality/dice", dualityOf("Sun", "Tie")],
    ["duality/dice", dualityOf("Sun")],
    [
      "overrides/0/set/duality",
      { ...sunAndMoon, overrides: [{ id: "o", label: "O", skills: ["row"], set: { dice: null } }] },
    ],
    ["plotDie/faces/0/face", plotFaces({ face: 7, symbol: null })],
    ["plotDie/faces/1/face", plotFaces({ face: 1, symbol: null }, { face: 1, symbol: null })],
    ["plotDie/faces/0/symbol", plotFaces({ face: 1 })],
    ["plotDie/faces/0/symbol", plotFaces({ face: 1, symbol: "luck" })],
    ["naturalTotal", { naturalTotal: {} }],
    ["naturalTotal/atLeast", { naturalTotal: { atLeast: 21 } }],
    ["naturalTotal/atMost", { naturalTotal: { atLeast: 5, atMost: 5 } }],
    ["tierShift", { tierShift: { max: 1 } }],
    ["advantage", { ...none, advantage: true }],
    ["dice/faces", { dice: { ...none.dice, faces: [0, 1] } }],
    ["openEnded", { ...none, openEnded: { high: 2 } }],
    ["plotDie", { ...none, plotDie: twist }],
    ["naturalTotal", { ...none, naturalTotal: { atLeast: 1 } }],
    ["naturals", { ...none, naturals: { check: "both" } }],
    ["outcomes/naturals", { ...none, outcomes: { ...bands, naturals: "shift" } }],
    ["dice/count", { kind: "roll-against", ...none }],
    ["pairs/from", pool({ pairs: { from: 11, successes: 4 } })],
    ["pairs/from", pool({ pairs: { from: 5, successes: 4 } })],
    ["pairs", { ...thirst, double: { from: 10 } }],
    ["pairs", { ...thirst, stances }],
    ["hunger/max", { ...thirst, pool: { min: 1, max: 4 } }],
    [
      "difficultyLadder/1/successes",
      {
        ...thirst,
        pool: { min: 1, max: 7 },
        difficultyLadder: [13, 14].map((successes) => ({ label: `S${successes}`, successes })),
      },
    ],
    ["groups/1/id", pool({ groups: [body, { ...craft, id: "body" }] })],
    ["groups/1/from", pool({ groups: [craft, { ...body, from: "skill" }] })],
    ["groups/1/label", pool({ groups: [body, { ...craft, label: " Body" }] })],
    ["groups", pool({ groups: [body] })],
    ["groups", pool({ groups, explode: { from: 10 } })],
    ["push", { ...pushing, explode: { from: 6 } }],
    ["push", { ...thirst, push: {} }],
  ]) {
    const { diagnostics } = api.validate(rulesetWith(resolution));
    assert.deepEqual(
      diagnostics.map((each) => each.pointer),
      [`/resolution/${pointer}`],
      JSON.stringify(resolution),
    );
  }
});

test("the higher duality die leads, and a tie is a critical success even on a critical total", () => {
  const table = open({ ...sunAndMoon, naturalTotal: { atMost: 2 } });
  const roller = forecast(table, { dc: 15 });
  near(passing(roller.odds), 72 / 144);
  near(roller.odds.critical_success, 12 / 144);
  near(signOf(roller, "second-leads").withSuccess, 30 / 144);
  assert.equal(roller.odds.critical_failure, 0);
  for (const { record, card, faces } of rolls(table, "skill=Row dc=15")) {
    const leader = faces[0] === faces[1] ? "" : faces[0] > faces[1] ? "Sun" : "Moon";
    assert.deepEqual([record.duality, card.signs[0].label], [leader || "tie", leader]);
    assert.equal(record.result === "critical_success", !leader);
  }
});

test("the plot die is thrown only when asked for, and its bonus is inside the modifier", () => {
  const table = open({ plotDie: twist });
  near(passing(forecast(table, { dc: 15 }).odds), 7 / 20);
  near(passing(forecast(table, { dc: 15, plot: "TRUE" }).odds), 48 / 120);
  assert.equal(roll(table, "skill=Row dc=15").record.plotFace, undefined);
  for (const { record, faces } of rolls(table, "skill=Row dc=15 plot=true", 40)) {
    const bonus = { 1: 2, 2: 4 }[record.plotFace];
    assert.deepEqual(
      [record.dice, record.modifier, record.total, record.plotBonus, record.plotSymbol, record.plotLabel, record.plot],
      [
        "1d20",
        `${1 + (bonus ?? 0)}`,
        `${faces[0] + 1 + (bonus ?? 0)}`,
        bonus?.toString(),
        bonus === 4 ? "complication" : undefined,
        "Twist",
        undefined,
      ],
    );
  }
});

test("a shift moves the band within its limit, but never a forced result", () => {
  const table = open(tiered, 1);
  const hundredths = (shift) => forecast(table, { dc: 10, shift }).bands.map(({ chance }) => Math.round(100 * chance));
  assert.deepEqual([undefined, "+1", 3, -1].map(hundredths), [
    [21, 43, 36],
    [64, 36, 0],
    [64, 36, 0],
    [3, 18, 79],
  ]);
  for (const { record } of rolls(table, "skill=Row dc=10 shift=-1")) {
    assert.equal(record.shift, record.used >= 19 || record.total < 12 ? undefined : "-1");
  }
});

test("with no dice, the sheet's number alone decides", () => {
  assert.equal(
    open({ dice: { count: 0, sides: 6 } }, 3).apply("[skill_check: skill=Row dc=4]").text,
    '[skill_check: skill="Row" dc="4" rolls="" used="0" modifier="4" total="4" result="success" mode="normal" resolution="sum" dice="0d6"]',
  );
});

test("a pair is worth more and makes a success critical, and hunger dice mark the result", () => {
  const table = open(thirst, 2);
  const roller = forecast(table, { dc: 3, hunger: 1 });
  near(passing(roller.odds), 0.14);
  near(roller.odds.critical_success, 0.028);
  near(signOf(roller, "messy").chance, 0.019);
  near(signOf(roller, "bestial").chance, 0.099);
  const seen = rolls(table, "skill=Row dc=3 hunger=1", 400);
  for (const { record, faces } of seen) {
    const paired = faces.filter((face) => face === 10).length >= 2;
    assert.equal(Number(record.total), faces.filter((face) => face >= 6).length + (paired ? 2 : 0));
    assert.deepEqual([record.hunger, record.hungerLabel], ["1", "Thirst"]);
    assert.deepEqual(
      [Boolean(record.messy), Boolean(record.bestial)],
      [paired && faces[0] === 10, faces[0] === 1 && !paired],
    );
  }
  assert.ok(seen.some(({ record }) => record.messy));
  assert.equal(roll(table, "skill=Row dc=3 hunger=9").record.hunger, "3");
});

test("a push throws again each die that missed, except banes", () => {
  const table = open(pushing, 2);
  const roller = forecast(table, { dc: 1 });
  near(passing(roller.odds), 91 / 216);
  near(passing(roller.ifPushed), 7439 / 11664);
  for (let round = 0; round < 60; ++round) {
    const first = roll(table, "skill=Row dc=2 gear=1");
    const stays = first.faces.map((face, at) => face === 6 || (face === 1 && at !== 2));
    const again = stays.filter((kept) => !kept).length;
    if (!first.faces.includes(6)) near(passing(forecast(table, { push: "true", dc: 1 }).odds), 1 - (5 / 6) ** again);
    const { record, faces, card } = roll(table, "skill=ROW who=Ada push=true gear=3");
    assert.deepEqual(
      faces.filter((_, at) => stays[at]),
      first.faces.filter((_, at) => stays[at]),
    );
    const ones = (...places) => places.filter((at) => faces[at] === 1).length;
    assert.deepEqual(
      [record.dc, record.dice, record.pushed, card.pushed, record.groups],
      ["2", "4d6", `${again}`, again, `Body:2:${ones(0, 1)}|Craft:1|Kit: 'a|b':1:${ones(3)}`],
    );
  }
});

test("only a fitting roll of the previous reply, by the same character, can be pushed, and only once", () => {
  const table = open(pushing, 2);
  const push = "[skill_check: skill=Row push=true]";
  const reasonAfter = (replies, tag = push) => {
    for (const reply of replies) table.apply(reply);
    return table.apply(tag).tags.at(-1).attributes.reason;
  };
  const first = "[skill_check: skill=Row dc=1]";
  assert.equal(table.apply(push).text, '[skill_check: skill="Row" reason="not-pushable" push="true"]');
  assert.equal(reasonAfter([], first + push), "not-pushable");
  assert.equal(reasonAfter([first, push]), "not-pushable");
  assert.equal(reasonAfter([first, "Time passes."]), "not-pushable");
  assert.equal(reasonAfter(["[skill_check: skill=Row dc=1 who=Oda]"]), "not-pushable");
  assert.equal(reasonAfter(["[skill_check: skill=Haul dc=1]"]), "not-pushable");
  assert.equal(reasonAfter([first], "[skill_check: skill=Row who=party push=true]"), "not-pushable");
  assert.equal(reasonAfter([first]), undefined);
  assert.match(table.regenerate(push).text, /pushed=/);
  table.deleteMessage();
  assert.match(api.restoreTable(table.save()).apply(push).text, /pushed=/);
  table.setRuleset(rulesetWith({ ...pushing, groups: groups.slice(0, 2) }));
  assert.equal(reasonAfter([]), "not-pushable");
});

test("an attribute that the dice do not offer is ignored, and the card says so", () => {
  const { record, card } = roll(open({}), "skill=Row dc=5 plot=true shift=1 hunger=1 gear=1 push=true");
  assert.equal(record.dice, "1d20");
  assert.deepEqual(
    card.notices.map((notice) => notice.arguments[0]),
    ["plot", "shift", "hunger", "gear", "push"],
  );
});

test("the prompt teaches each of the newer dice", () => {
  for (const [resolution, ...lessons] of [
    [sunAndMoon, "Sun and Moon", "A tie is a critical success"],
    [{ plotDie: twist }, 'plot="true" also throws the die Twist'],
    [tiered, "A natural 19 or more", 'shift="N"'],
    [{ dice: { count: 0, sides: 6 } }, "No dice are thrown"],
    [thirst, "worth 4 successes", 'hunger="N" turns up to 5'],
    [pushing, "groups are Body, Craft", 'gear="N"', 'push="true"'],
  ]) {
    const prompt = Object.values(open(resolution).prompt()).join("\n");
    for (const lesson of lessons) assert.ok(prompt.includes(lesson), lesson);
  }
});

const skillsOf = (table) => table.sheet("Ada").sections[0].skills;

test("rankDisplay changes how a rank is shown", () => {
  const ranks = (rankDisplay) => skillsOf(open({}, 0, { rankDisplay })).map(({ rank }) => rank);
  assert.deepEqual(["value", "label", "dots", "roman", "number"].map(ranks), [
    [null, null],
    ["Some", "None"],
    ["●○○", "○○○"],
    ["I", "–"],
    ["1", "0"],
  ]);
});

test("practice moves a trained skill's meter, which a new tier clears and a rename carries along", () => {
  const sheet = { progress: {}, advancement: { skills: true } };
  const table = open({}, 1, sheet);
  const run = (attributes, on = table) => {
    const { now, reason } = on.apply(`[sheet: ${attributes}]`).tags[0].attributes;
    return now ?? reason;
  };
  assert.equal(run('op=practice skill=Row to="65%"'), "Row 65%");
  assert.equal(run("op=practice skill=row by=50"), "Row 99%");
  assert.equal(run("op=practice skill=row by=-39"), "Row 60%");
  assert.match(Object.values(table.prompt()).join("\n"), /Row \+2 \(60%\)/);
  assert.equal(run("op=practice skill=Row by=1 to=1"), "malformed");
  assert.equal(run("op=practice skill=Swim by=1"), "unknown-skill");
  assert.equal(run("op=practice skill=Haul by=1"), "not-allowed");
  assert.equal(run("op=practice skill=Row by=1", open({})), "not-allowed");

  const renamed = api.restoreTable(table.save());
  const migrations = [{ from: 1, steps: [{ rename: "skill", from: "row", to: "scull" }] }];
  renamed.setRuleset(rulesetWith({}, { ...sheet, version: 2, skills: named("Scull"), migrations }));
  assert.equal(skillsOf(renamed)[0].practice, 60);

  run("op=advance skill=Row tier=some");
  assert.equal(skillsOf(table)[0].practice, 60);
  run("op=advance skill=Row tier=more");
  assert.equal(skillsOf(table)[0].practice, 0);
  run("op=advance skill=Row tier=most");
  assert.equal(run("op=practice skill=Row by=1"), "not-allowed");
});
