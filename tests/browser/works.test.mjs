// Which work is open, what Undo takes back, and how earlier states are brought back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { cursorAfter, downloaded, openFile, selectText, tool } from "./editing.mjs";
import { editorOf, pageTest, pasteRuleset, reload, runCommand } from "./harness.mjs";
import {
  classic,
  enterNumber,
  exportOpenWork,
  listedNames,
  noticeOf,
  openTab,
  openWorks,
  pickExample,
  press,
  switchTo,
  tableOf,
  waitForMeter,
  waitForText,
  worksOf,
} from "./workshop.mjs";

const rulesetOf = (name) => classic.replace('"classic"', `"${name.toLowerCase()}"`).replace('"Classic"', `"${name}"`);
const heist = readFileSync("ruleset/examples/heist.json", "utf8");
const spend = '[sheet: op="spend" pool="lives" amount="1"]';

const textOf = async (page) => (await downloaded(page)).text;
const undoInEditor = (page) => editorOf(page).press("ControlOrMeta+z");
const characterOf = (page, name) => tableOf(page).getByRole("button", { name, exact: true });
const clockOf = (page, name) => tableOf(page).getByRole("img", { name });

async function retype(page, before, after) {
  await selectText(page, before);
  await page.keyboard.insertText(after);
}

async function addCharacter(page, name) {
  await press(page, "Add a character");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await press(page, "Add");
}

pageTest("each New is a work of its own, with its own characters and its own undo", async (page) => {
  for (const name of ["Pirates", "Robots"]) {
    await tool(page, "New");
    await retype(page, "My ruleset", name);
    assert.equal(await characterOf(page, "Pirates fan").count(), 0);
    await addCharacter(page, `${name} fan`);
  }
  await switchTo(page, "Pirates");
  await undoInEditor(page);
  await undoInEditor(page);
  assert.match(await textOf(page), /"My ruleset"/);
  await editorOf(page).press("ControlOrMeta+y");
  assert.match(await textOf(page), /"Pirates"/);
  await characterOf(page, "Pirates fan").waitFor();
  await switchTo(page, "Robots");
  assert.match(await textOf(page), /"Robots"/);
});

pageTest("editing the id and the name keeps the work, and another file brings no arena file", async (page) => {
  await pickExample(page, "lamplighters");
  await retype(page, '"lamplighters"', '"My Roads"');
  await retype(page, '"Lamplighters",', '"Roads",');
  await page.keyboard.press("ControlOrMeta+.");
  await waitForText(page.getByRole("region", { name: "Game" }), "Rules: Roads");
  await characterOf(page, "Taper").waitFor();
  assert.notEqual((await exportOpenWork(page)).arena, "");

  await openFile(page, "Moje zasady (2).txt", rulesetOf("Other"));
  await waitForMeter(page, "Lives", "3/3");
  assert.equal((await exportOpenWork(page)).arena, "");
  await reload(page);
  assert.equal((await downloaded(page)).name, "Moje zasady (2).txt");
});

pageTest(
  "a paste keeps what was there as it was typed, and one of the same ruleset keeps its characters",
  async (page) => {
    const [edited, draft] = [`${rulesetOf("Ember")}\r\n `, `${rulesetOf("Ember")},`];
    await pasteRuleset(page, edited);
    await runCommand(page, spend);
    await pasteRuleset(page, draft);
    await waitForMeter(page, "Lives", "2/3");
    await pasteRuleset(page, rulesetOf("Grave").slice(0, -9));
    await page.getByText("The table shows Classic until the text is valid.").waitFor();
    await reload(page);

    await switchTo(page, "Ember");
    assert.equal(await textOf(page), draft);
    await openWorks(page, "Earlier versions");
    await press(page, "View: Before a paste");
    assert.match(await worksOf(page).getByRole("textbox", { name: "Ruleset" }).inputValue(), /"Ember"/);
    await expectAccessible(page);
    await press(page, "Restore: Before a paste");
    await worksOf(page).waitFor({ state: "detached" });
    assert.equal(await textOf(page), edited);
    await undoInEditor(page);
    assert.equal(await textOf(page), draft);
  },
);

pageTest("clearing the editor before pasting another ruleset leaves the first work whole", async (page) => {
  await pasteRuleset(page, rulesetOf("First"));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await pasteRuleset(page, rulesetOf("Second"));
  await undoInEditor(page);
  await press(noticeOf(page), "Back to the previous work");
  await waitForText(editorOf(page), /"First"/);
});

pageTest("an undo that would take back a later action asks first, and can be redone", async (page) => {
  await pickExample(page, "lamplighters");
  await press(tableOf(page), "Edit");
  await press(tableOf(page), "Remove");
  await runCommand(page, '[clock: name="Later" size="4"]');
  await retype(page, '"Lamplighters",', '"Typed later",');
  await press(noticeOf(page), "Undo");
  await waitForText(noticeOf(page), /would also undo 1 later action/);
  await clockOf(page, "Later").waitFor();

  await press(noticeOf(page), "Undo all 2");
  await characterOf(page, "Wick").waitFor();
  assert.equal(await clockOf(page, "Later").count(), 0);
  assert.match(await textOf(page), /Typed later/);
  await press(page, "Redo: removing a character");
  await press(page, "Redo: an action in play");
  await clockOf(page, "Later").waitFor();
});

pageTest("a double click removes one thing, and the bin brings each back after a reload", async (page) => {
  const twice = (scope, name) => scope.getByRole("button", { name, exact: true }).first().dblclick();
  for (const name of ["One", "Two"]) await pasteRuleset(page, rulesetOf(name));
  await pasteRuleset(page, heist);
  for (const name of ["A", "B"]) await runCommand(page, `[clock: name="${name}" size="4"]`);
  await openTab(page, "History");
  await twice(tableOf(page), "Delete");
  await openTab(page, "Sheet");
  await press(tableOf(page), "Edit");
  await twice(tableOf(page), "Remove");
  await twice(tableOf(page), "Reset");
  await openWorks(page);
  await twice(page, "Delete: Two");
  assert.deepEqual(await listedNames(page, 2), ["Lamplighters", "One"]);
  await reload(page);

  await openWorks(page, "Bin");
  await twice(page, "Delete for good: Two");
  await press(page, "Bring back: Two");
  await press(page, "Bring back: Table before a reset");
  await clockOf(page, "A 0/4").waitFor();
  await openWorks(page, "Bin");
  await press(page, "Bring back: Wick");
  await page.getByRole("article", { name: "Sheet of Wick" }).getByText("Picks").waitFor();
  await clockOf(page, "A 0/4").waitFor();
  await switchTo(page, "Two");
});

pageTest("a pause keeps a version, and works of one name are told apart and can be given titles", async (page) => {
  await page.evaluate(() => {
    const schedule = window.setTimeout;
    window.setTimeout = (work, delay) => schedule(work, delay === 5000 ? 500 : delay);
  });
  for (const name of ["Twin", "Between", "Twin"]) await pasteRuleset(page, rulesetOf(name));
  await runCommand(page, spend);
  await openWorks(page);
  assert.deepEqual(await listedNames(page, 3), ["Twin (2)", "Between", "Twin"]);
  await openTab(page, "Earlier versions");
  assert.deepEqual(await listedNames(page, 2), ["At a pause", "As it was opened"]);
  await page.keyboard.press("Escape");
  await page.getByRole("textbox", { name: "Title of this work" }).fill("Łódź <b>");
  await reload(page);
  await openWorks(page);
  assert.deepEqual(await listedNames(page, 3), ["Łódź <b>", "Between", "Twin"]);
});

pageTest("the form of Regenerate stays with its reply when an earlier one is deleted or comes back", async (page) => {
  for (const name of ["A", "B", "C"]) await runCommand(page, `[clock: name="${name}" size="4"]`);
  await openTab(page, "History");
  const reply = (number) => page.getByRole("listitem", { name: `Reply ${number}` });
  await press(reply(2), "Regenerate");
  await reply(2).getByRole("textbox").fill("Half typed");
  await press(reply(1), "Delete");
  assert.equal(await reply(1).getByRole("textbox").inputValue(), "Half typed");
  await press(noticeOf(page), "Undo");
  assert.equal(await reply(2).getByRole("textbox").inputValue(), "Half typed");
});

const aging = (version, id, renamedTo) => {
  const rules = JSON.parse(rulesetOf("Aging"));
  rules.sheet.version = version;
  rules.sheet.fields = [
    { id, label: "Age", type: "number", min: 0, max: 99, default: 10 },
    ...(id === "age" ? [] : [{ id: "other", label: "Other", type: "number", min: 0, max: 99, default: 1 }]),
    { id: "swims", label: "Swims", type: "boolean" },
  ];
  if (renamedTo) rules.sheet.migrations = [{ from: 1, steps: [{ rename: "field", from: "age", to: renamedTo }] }];
  return JSON.stringify(rules);
};
const shows = (page, text) => page.getByRole("button", { name: `Explain ${text}`, exact: true }).waitFor();

pageTest("a migration applies when the field was renamed before the version was raised", async (page) => {
  await pasteRuleset(page, aging(1, "age"));
  await press(tableOf(page), "Edit");
  await enterNumber(page, "Age", "44");
  for (const version of [1, 2]) await pasteRuleset(page, aging(version, "years"));
  await page.getByRole("checkbox", { name: "Swims" }).check();
  await pasteRuleset(page, aging(2, "years", "years"));
  await press(tableOf(page), "Done");
  await shows(page, "Age: 44");
});

pageTest("a migration that is written or corrected after the sheet was edited still applies", async (page) => {
  await pasteRuleset(page, aging(1, "age"));
  await press(tableOf(page), "Edit");
  await enterNumber(page, "Age", "43");
  await pasteRuleset(page, aging(2, "age"));
  await enterNumber(page, "Age", "44");
  await pasteRuleset(page, aging(2, "years"));
  await page.getByRole("checkbox", { name: "Swims" }).check();
  await reload(page);
  await shows(page, "Age: 10");

  await pasteRuleset(page, aging(2, "years", "other"));
  await shows(page, "Other: 44");
  await pasteRuleset(page, aging(2, "years", "years"));
  await shows(page, "Age: 44");
  await shows(page, "Other: 1");
  await waitForText(tableOf(page), /Swims\s*yes/);
});

pageTest("the letters of a word are one undo step, and the cursor comes back to it", async (page) => {
  await cursorAfter(page, '"name": "Classic');
  await page.evaluate(() => (performance.now = () => 0));
  await page.keyboard.type("ally");
  await runCommand(page, spend);
  await undoInEditor(page);
  await page.keyboard.type("!");
  assert.equal(await textOf(page), classic.replace('"Classic"', '"Classic!"'));
  await waitForMeter(page, "Lives", "2/3");
});
