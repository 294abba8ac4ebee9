// The sheet follows what the author does to the rules and to history, and nothing of theirs runs before START.
import assert from "node:assert/strict";
import { fixture } from "../support/variants.mjs";
import { cursorAfter, openFile, tool } from "./editing.mjs";
import { consoleLogOf, editorOf, pageTest, pasteRuleset, runCommand } from "./harness.mjs";
import {
  enterNumber,
  noticeOf,
  openTab,
  openWorks,
  press,
  tableOf,
  verdictOf,
  waitForMeter,
  waitForText,
  worksOf,
} from "./workshop.mjs";

const ferry = fixture("ferry");

async function openFerry(page) {
  await pasteRuleset(page, ferry);
  await waitForMeter(page, "Nerve", "4/4");
}

async function rename(page, before, name) {
  await cursorAfter(page, before);
  await page.keyboard.press("F2");
  const box = page.getByRole("textbox", { name: "New name" });
  await box.fill(name);
  await box.press("Enter");
  await box.waitFor({ state: "hidden" });
}

pageTest(
  "a character follows a rename, also while the text has an error, and one undo takes all of it back",
  async (page) => {
    await openFerry(page);
    await runCommand(page, "[sheet: op=spend pool=nerve amount=3]");
    await rename(page, '"id": "ner', "pluck");
    await runCommand(page, "[sheet: op=restore pool=pluck amount=1]");
    await waitForMeter(page, "Nerve", "2/4");

    const renamed = ferry.replaceAll('"nerve"', '"pluck"');
    await pasteRuleset(page, renamed.replace('"clocks"', '"clcks"'));
    await rename(page, '"id": "plu', "heart");
    await tool(page, 'Change to "clocks"');
    await waitForText(verdictOf(page), /Valid|No mistake/);
    await waitForMeter(page, "Nerve", "2/4");
    await editorOf(page).press("ControlOrMeta+z");
    await editorOf(page).press("ControlOrMeta+z");
    await runCommand(page, "[sheet: op=restore pool=pluck amount=1]");
    await waitForMeter(page, "Nerve", "3/4");
  },
);

pageTest("a misspelt declaration is fixed at the declaration", async (page) => {
  await openFerry(page);
  await pasteRuleset(page, ferry.replace('"id": "grip"', '"id": "grpi"'));
  await page.getByRole("button", { name: 'Change the declaration to "grip"' }).first().click();
  await waitForText(verdictOf(page), /Valid|No mistake/);
});

pageTest("regenerating an older reply offers a replay, which brings the change to the sheet", async (page) => {
  await openFerry(page);
  await runCommand(page, "[sheet: op=spend pool=nerve amount=1]");
  await runCommand(page, "[sheet: op=spend pool=nerve amount=1]");
  await openTab(page, "History");
  const first = tableOf(page).getByRole("listitem", { name: "Reply 1" });
  await press(first, "Regenerate");
  await first.getByRole("textbox").fill("[sheet: op=spend pool=nerve amount=3]");
  await press(first, "Apply");
  await waitForText(consoleLogOf(page), /sheets and clocks as they are now have not changed/);
  await press(noticeOf(page), "Replay from here");
  await openTab(page, "Sheet");
  await waitForMeter(page, "Nerve", "0/4");
});

pageTest("a tag with a slip in it gets its cause, and never goes to the scoreboard", async (page) => {
  await runCommand(page, "The tide turns. [Clock : name=Tide size=4]");
  await waitForText(consoleLogOf(page), /"\[Clock :" does not open a tag/);
  await runCommand(page, "[sheet: op=spend pool=lives amount=1] [skill-check: skill=Throw dc=5]");
  await waitForText(consoleLogOf(page), /Write "\[skill_check:"/);
  assert.equal(await consoleLogOf(page).getByRole("img", { name: "Failed" }).count(), 2);
});

pageTest("the start hook runs at START, and not before", async (page) => {
  const start = ["[clock: name=Undertow size=4]"];
  await openFerry(page);
  await openFile(page, "ferry.arena.json", JSON.stringify({ version: 1, on: { start } }));
  await waitForText(verdictOf(page), /checked against Ferry/);
  const clock = page.locator(".game-slot").getByText("Undertow");
  assert.equal(await clock.count(), 0);
  await press(page, "START");
  await clock.first().waitFor();
});

async function addCharacter(page, name) {
  await press(tableOf(page), "Add a character");
  await tableOf(page).getByRole("textbox", { name: "Name", exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

pageTest(
  "a character in the bin follows later renames, and stays there when another takes their name",
  async (page) => {
    await openFerry(page);
    await addCharacter(page, "Ada");
    await runCommand(page, "[sheet: who=Ada op=spend pool=nerve amount=3]");
    await press(tableOf(page), "Edit");
    await press(tableOf(page), "Remove");
    await addCharacter(page, "Ada");
    await rename(page, '"id": "ner', "pluck");
    await openWorks(page, "Bin");
    await worksOf(page)
      .getByRole("button", { name: /^Bring back/ })
      .click();
    await waitForMeter(page, "Nerve", "1/4");
  },
);

pageTest("an open draft of the party follows a rename", async (page) => {
  await openFerry(page);
  await tableOf(page).locator(".party h3 button").click();
  await press(tableOf(page), "Edit the party");
  await enterNumber(tableOf(page), "Fame", "7");
  await rename(page, '"id": "fam', "renown");
  assert.equal(await tableOf(page).getByRole("spinbutton", { name: "Fame" }).inputValue(), "7");
});

pageTest("a form stays with its reply when the deletion of an earlier one is undone", async (page) => {
  for (const reply of ["amount=2", "amount=1", "amount=1"])
    await runCommand(page, `[sheet: op=restore pool=lives ${reply}]`);
  await openTab(page, "History");
  const replyOf = (number) => tableOf(page).getByRole("listitem", { name: `Reply ${number}` });
  await press(replyOf(3), "Regenerate");
  await press(replyOf(1), "Delete");
  await replyOf(2).getByRole("textbox").waitFor();
  await press(noticeOf(page), "Undo");
  await replyOf(3).getByRole("textbox").waitFor();
});
