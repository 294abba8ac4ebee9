import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { dropFiles, editorOf, pageTest, pasteRuleset, ready, reload, runCommand } from "./harness.mjs";
import { comeBackTo, fillStorage, storedRulesets, waitForStored } from "./storage.mjs";
import { downloadOn } from "./visit.mjs";
import {
  classic,
  exportOpenWork,
  listedNames,
  openTab,
  openWorks,
  pickExample,
  press,
  switchTo,
  tableOf,
  waitForMeter,
  waitForText,
} from "./workshop.mjs";

const mine = classic.replace('"classic"', '"mine"').replace('"Classic"', '"Mine"');
const named = (name) => mine.replace('"Mine"', `"${name}"`);
const spend = '[sheet: op="spend" pool="lives" amount="1"]';
const fixture = readFileSync("tests/fixtures/work-v1.json", "utf8");

const alertOf = (page, pattern) => page.getByRole("alert").filter({ hasText: pattern });
const downloaded = async (page, button) => (await downloadOn(page, () => button.click())).text;
const comeBackToOld = (page, text) =>
  comeBackTo(page, { localStorage: { "bombowa.work.old": text, "bombowa.latest": "old" } });
const oldWorkOf = (page) => page.evaluate(() => localStorage.getItem("bombowa.work.old"));

/** Stores Mine, and opens a second tab on it. */
async function secondTab(page) {
  await pasteRuleset(page, mine);
  await waitForStored(page, mine);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);
  return other;
}

pageTest("a reload at once keeps a broken text, the last valid sheet and history, but not HIGHSCORE", async (page) => {
  await pasteRuleset(page, mine);
  await runCommand(page, spend);
  await runCommand(page, "scoreboard players set Player highscore 4321");
  await page.getByText("4321").first().waitFor();
  await pasteRuleset(page, `${mine},,`);
  await reload(page);

  await waitForMeter(page, "Lives", "2/3");
  assert.equal(await page.getByText("4321").count(), 0);
  assert.equal((await exportOpenWork(page)).ruleset, `${mine},,`);
  await openTab(page, "History");
  await waitForText(tableOf(page), /op="spend"/);

  await openTab(page, "Sheet");
  await press(page, "Undo the last action");
  await waitForMeter(page, "Lives", "3/3");
  await page.keyboard.press("ControlOrMeta+y");
  await waitForMeter(page, "Lives", "2/3");
});

pageTest("an example, a paste and Classic each leave what was there in Your work", async (page) => {
  await pasteRuleset(page, mine);
  await runCommand(page, spend);
  await pasteRuleset(page, mine.replace('"mine"', '"second"').replace('"Mine"', '"Second"'));
  await pasteRuleset(page, mine.replace('"mine"', '"second"').replace('"Mine"', '"Second" oops'));
  await pickExample(page, "lamplighters");
  await pickExample(page, "second-skin");
  await page.getByRole("button", { name: /classic/i }).click();
  await reload(page);

  await press(page, "Your work");
  await expectAccessible(page);
  assert.deepEqual(await listedNames(page, 3), ["Classic", "Second", "Mine"], "untouched examples are not kept");
  await press(page, "Open: Second");
  await waitForText(editorOf(page), /oops/);
  await switchTo(page, "Mine");
  await waitForMeter(page, "Lives", "2/3");

  await openWorks(page);
  await press(page, "Delete: Second");
  await openTab(page, "Bin");
  await press(page, "Delete for good: Second");
  await press(page, "Click again to delete: Second");
  await page.getByText("The bin is empty.").waitFor();
  assert.deepEqual(await storedRulesets(page), [mine]);
});

pageTest("a pasted ruleset does not inherit an example's arena file", async (page) => {
  await pickExample(page, "lamplighters");
  assert.notEqual((await exportOpenWork(page)).arena, "");
  await pasteRuleset(page, mine);
  assert.equal((await exportOpenWork(page)).arena, "");
});

pageTest("a restored table does not inherit an example's arena file, and Undo brings both texts back", async (page) => {
  await pickExample(page, "lamplighters");
  const before = await exportOpenWork(page);
  await dropFiles(editorOf(page), { "ferry.table.json": JSON.parse(fixture).table });
  await waitForText(editorOf(page), /Ferry/);
  await press(page.getByRole("alert"), "Undo");
  const after = await exportOpenWork(page);
  assert.deepEqual([after.ruleset, after.arena], [before.ruleset, before.arena]);

  await dropFiles(editorOf(page), { "ferry.table.json": JSON.parse(fixture).table });
  await waitForText(editorOf(page), /Ferry/);
  assert.equal((await exportOpenWork(page)).arena, "");
});

pageTest("an example with nothing but an unfinished character is kept when another comes in", async (page) => {
  await pickExample(page, "lamplighters");
  await press(page, "Build a new one");
  await page.getByRole("textbox", { name: "Name of the new character" }).fill("Snuff");
  await pickExample(page, "second-skin");
  await reload(page);
  await press(page, "Your work");
  await press(page, "Open: Lamplighters");
  await press(page, "Continue the new one");
  assert.equal(await page.getByRole("textbox", { name: "Name of the new character" }).inputValue(), "Snuff");
});

pageTest("two tabs on one work say so, and both versions are kept", async (page) => {
  const other = await secondTab(page);
  await pasteRuleset(other, named("Theirs"));
  await alertOf(page, /Another tab/).waitFor();
  await pasteRuleset(page, named("Ours"));
  await waitForStored(page, named("Ours"));
  assert.deepEqual(await storedRulesets(page), [named("Ours"), named("Theirs")]);

  await reload(other);
  await waitForText(editorOf(other), /Theirs/);
  await press(page, "Open the other tab's version");
  await waitForText(editorOf(page), /Theirs/);
});

pageTest("with storage full, a copy never takes the place of the other tab's version", async (page) => {
  const other = await secondTab(page);
  await pasteRuleset(other, named("Theirs"));
  await alertOf(page, /Another tab/).waitFor();
  const makeRoom = await fillStorage(page);
  await press(page, "Keep this one as a copy");
  await alertOf(page, /storage is full/).waitFor();
  await makeRoom();
  await pasteRuleset(page, named("Ours"));
  await waitForStored(page, named("Ours"));
  assert.deepEqual(await storedRulesets(page), [named("Ours"), named("Theirs")]);
});

pageTest("a work that another tab deletes is announced, and can be brought back", async (page) => {
  const other = await secondTab(page);
  await pickExample(other, "lamplighters");
  await openWorks(other);
  await press(other, "Delete: Mine");
  await alertOf(page, /Another tab has deleted this work/).waitFor();
  await openTab(other, "Bin");
  await press(other, "Delete for good: Mine");
  await press(other, "Click again to delete: Mine");
  await other.getByText("The bin is empty.").waitFor();
  await press(page, "Bring back: Mine");
  await waitForStored(page, mine);
});

pageTest(
  "full storage offers each unsaved work, loses none in a reload, and goes on once there is room",
  async (page) => {
    const makeRoom = await fillStorage(page);
    await pasteRuleset(page, mine);
    await pickExample(page, "lamplighters");
    const alert = alertOf(page, /storage is full/);
    assert.equal(JSON.parse(await downloaded(page, alert.getByRole("button", { name: "Export: Mine" }))).ruleset, mine);

    await reload(page);
    await alert.waitFor();
    await switchTo(page, "Mine");
    await makeRoom();
    await runCommand(page, spend);
    await alert.waitFor({ state: "hidden" });
    await reload(page);
    await waitForMeter(page, "Lives", "2/3");
  },
);

pageTest("a reload straight after typing loses nothing of a work that is too large for localStorage", async (page) => {
  const large = { ...JSON.parse(fixture), version: 2, "catalogs/gear.json": "ż".repeat(7_000_000) };
  await dropFiles(editorOf(page), { "large.bombowa.json": JSON.stringify(large) });
  await waitForStored(page, large.ruleset);
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.type("!");
  const asked = [];
  page.once("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await reload(page);
  page.removeAllListeners("dialog");
  const work = await exportOpenWork(page);
  assert.deepEqual([asked, work.ruleset], [[], `${large.ruleset}!`]);
  assert.ok(work["catalogs/gear.json"] === large["catalogs/gear.json"]);
});

pageTest("a party draft, added functions and a number that is still being typed outlast a reload", async (page) => {
  await pickExample(page, "lamplighters");
  await dropFiles(editorOf(page), { "greet.mcfunction": "say Dobry wieczór" });
  await tableOf(page).locator(".party h3 button").click();
  await press(page, "Edit the party");
  await page.getByRole("textbox", { name: "Den" }).fill("The clock tower");
  await press(tableOf(page), "Edit");
  await page.getByRole("spinbutton", { name: "Hands", exact: true }).fill("1");
  await reload(page);

  assert.equal(await page.getByRole("textbox", { name: "Den" }).inputValue(), "The clock tower");
  await page.getByRole("button", { name: /^Explain Hands: 1/ }).waitFor();
  await runCommand(page, "function greet");
  await page.getByText("Dobry wieczór").waitFor();
});

pageTest(
  "with storage blocked the page says so, works, and keeps replaced work for the visit",
  async (page) => {
    await alertOf(page, /blocks storage/).waitFor();
    await pasteRuleset(page, mine);
    await pickExample(page, "lamplighters");
    await page.getByRole("button", { name: /^Your work/ }).click();
    await press(page, "Open: Mine");
    assert.equal((await exportOpenWork(page)).ruleset, mine);
  },
  {
    firstVisit: true,
    beforeLoad: () => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
    },
  },
);

const damages = {
  "cut off": [fixture.slice(0, 900), /cut off/],
  "from a newer release": [fixture.replace('"version":1', '"version":99'), /version 99, from a newer release/],
};
for (const [name, [text, message]] of Object.entries(damages)) {
  pageTest(`stored work ${name} gets a message and an export, and is never written over`, async (page) => {
    await comeBackToOld(page, text);
    assert.equal(await downloaded(page, alertOf(page, message).getByRole("button", { name: /^Export/ })), text);
    await pasteRuleset(page, mine);
    await waitForStored(page, mine);
    assert.equal(await oldWorkOf(page), text);
  });
}

pageTest(
  "stored work with a damaged table opens its texts, gets an export, and is never written over",
  async (page) => {
    const { ruleset, name } = JSON.parse(fixture);
    await comeBackToOld(page, JSON.stringify({ ...JSON.parse(fixture), table: "{" }));
    const exportButton = alertOf(page, /could not be opened whole/).getByRole("button", { name: /^Export/ });
    assert.equal(JSON.parse(await downloaded(page, exportButton)).table, "{");
    await pasteRuleset(page, `${ruleset} `);
    await waitForStored(page, `${ruleset} `);
    await openWorks(page);
    const original = await downloaded(page, page.getByRole("button", { name: `Export: ${name}`, exact: true }));
    assert.equal(JSON.parse(original).table, "{");
  },
);

async function expectFixture(page) {
  const { ruleset, arena, table } = JSON.parse(fixture);
  await waitForText(editorOf(page), /Ferry/);
  const work = await exportOpenWork(page);
  assert.deepEqual([work.ruleset, work.arena], [ruleset, arena]);
  const [now, then] = await page.evaluate(
    (saves) => saves.map((saved) => window.bombowa.restoreTable(saved)).map((one) => [one.state(), one.history()]),
    [work.table, table],
  );
  assert.ok(now[1].length > 0);
  assert.deepEqual(now, then);
}

pageTest(
  "an autosave of version 1 opens whole, and leaves localStorage only once the database has it",
  async (page) => {
    const makeRoom = await fillStorage(page);
    await comeBackToOld(page, fixture);
    await alertOf(page, /storage is full/).waitFor();
    await expectFixture(page);
    assert.equal(await oldWorkOf(page), fixture);

    await makeRoom();
    await reload(page);
    await page.waitForFunction(() => !("bombowa.work.old" in localStorage));
    await reload(page);
    await expectFixture(page);
  },
);

pageTest("an export of version 1 opens whole when dropped, with a byte order mark too", async (page) => {
  await dropFiles(editorOf(page), { "Ferry.bombowa.json": `\uFEFF${fixture}\r\n` });
  await expectFixture(page);
});
