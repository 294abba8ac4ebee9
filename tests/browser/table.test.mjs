import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest, pasteRuleset, runCommand } from "./harness.mjs";
import { downloadOn } from "./visit.mjs";
import { enterNumber, openTab, pickExample, press, switchTo, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const downloadFrom = async (page, button) => (await downloadOn(page, () => press(tableOf(page), button))).text;

async function uploadTo(page, button, text) {
  const chooser = page.waitForEvent("filechooser");
  await press(tableOf(page), button);
  await (await chooser).setFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

pageTest("a character is added, given an older stored sheet, edited and exported", async (page) => {
  await pickExample(page, "torch-and-tally");
  await press(page, "Add a character");
  await page.getByRole("textbox", { name: "Name" }).fill("Żaba");
  await press(page, "Add");
  await press(tableOf(page), "Edit");
  await uploadTo(page, "Import", '\uFEFF{"v": 1, "build": {"abilities": {"brawn": 16}, "skills": {"lore": "EXPERT"}}}');
  await page.getByText("Żaba has the sheet of file.json").waitFor();
  await waitForText(page.getByRole("group", { name: "Kept, but not read by these rules" }), /EXPERT/);
  await enterNumber(page, "Level", "2");

  const { v, build } = JSON.parse(await downloadFrom(page, "Build only"));
  assert.deepEqual([v, build.abilities.might, build.fields.level], [2, 16, 2]);
  await press(page, "Done");
  await runCommand(page, '[sheet: who="party" op="damage" amount="3"]');
  await waitForMeter(page, "Hit points", "13/16");
});

pageTest("a number in the party's draft is explained as the draft has it", async (page) => {
  const ruleset = JSON.parse(readFileSync("tests/fixtures/ferry.json", "utf8"));
  const column = (id, more) => ({ id, label: id, type: "number", min: 0, max: 99, ...more });
  const columns = [column("load"), column("crate", { default: 10 }), column("weight", { sum: ["load", "crate"] })];
  ruleset.party.lists = [{ id: "cargo", label: "Cargo", maxItems: 5, columns }];
  await pasteRuleset(page, JSON.stringify(ruleset));
  await tableOf(page).locator(".party h3 button").click();
  await press(page, "Edit the party");
  await press(page.getByRole("group", { name: "Cargo" }), "Add a row");
  await press(page, "Explain Row 1, weight: 10");
  const root = page.getByRole("region", { name: "Explanation" }).locator(".root b");
  await enterNumber(page, "load", "7");
  await waitForText(root, "17");
});

for (const button of ["Reset", "Remove"]) {
  pageTest(`Undo of ${button} shows over a dialog, and goes when another ruleset comes in`, async (page) => {
    await pickExample(page, "lamplighters");
    await press(tableOf(page), "Edit");
    await press(tableOf(page), button);
    const notice = page.getByRole("alert").filter({ has: page.getByRole("button", { name: "Dismiss" }) });
    await notice.getByRole("button", { name: "Undo" }).waitFor();
    await press(page, "Your work");
    await page.getByRole("dialog").locator(notice).waitFor();
    await page.keyboard.press("Escape");
    await pickExample(page, "second-skin");
    await waitForText(notice, "Lamplighters is kept in Your work");
    assert.doesNotMatch(await notice.textContent(), /bin/);
  });
}

pageTest("a stale party save is refused, the newer sheet shows, and the draft stays", async (page) => {
  await pickExample(page, "lamplighters");
  await tableOf(page).locator(".party h3 button").click();
  await press(page, "Edit the party");
  await page.getByRole("textbox", { name: "Den" }).fill("The clock tower");
  await runCommand(page, '[sheet: sheet="party" op="advance" field="vault" by="4"]');
  await press(page, "Save the draft");

  await tableOf(page).getByRole("alert").waitFor();
  await waitForMeter(page, "Coin", "0/16");
  assert.equal(await page.getByRole("textbox", { name: "Den" }).inputValue(), "The clock tower");
  await press(page, "Save the draft");
  await waitForText(page.getByRole("article"), /The clock tower/);
  await tableOf(page).getByText("revision 2").waitFor();
});

pageTest("the odds follow the layers, and conflicting layers are refused", async (page) => {
  await pickExample(page, "lamplighters");
  await openTab(page, "Odds");
  // Case is one die for this character.
  await page.getByRole("button", { name: "Case, Guarded: 50%" }).waitFor();
  await press(page, "Curfew");
  await press(page, "Case, Guarded: 33%");
  await waitForText(page.getByRole("group", { name: "Odds of the chosen check" }), /Failure66\.67%/);

  await press(page, "Carnival");
  await page.getByText("Carnival cannot be switched on").waitFor();
  await press(page, "Curfew");
  await page.getByRole("button", { name: "Case, Guarded: 50%" }).waitFor();
});

pageTest("the prompt shows its sizes, and a budget cuts the reference", async (page) => {
  await pickExample(page, "second-skin");
  await openTab(page, "Prompt");
  await waitForText(page.getByRole("region", { name: "Reminder" }), /\d characters[^]*Jagna/);
  await page.getByText("played by the Game Master").waitFor();
  await page.getByRole("spinbutton", { name: "Budget" }).fill("10");
  await waitForText(page.getByRole("region", { name: "System" }), /GM rules reference cut for context limit/);
});

pageTest("swipes, continuing and deleting bring back sheet and clocks together", async (page) => {
  const expectSheet = async (lives, ...clocks) => {
    await openTab(page, "Sheet");
    await waitForMeter(page, "Lives", lives);
    const wheels = tableOf(page).getByRole("list", { name: "Clocks" }).getByRole("img");
    assert.deepEqual(await wheels.evaluateAll((all) => all.map((wheel) => wheel.ariaLabel)), clocks);
    await openTab(page, "History");
  };
  await runCommand(page, '[sheet: op=damage pool=lives amount=1] [clock: name="Siege" size=4]');
  await expectSheet("2/3", "Siege 0/4");

  await press(page, "Regenerate");
  await page.getByRole("textbox", { name: "The new swipe" }).fill("[sheet: op=damage pool=lives amount=2]");
  await press(page, "Apply");
  await expectSheet("1/3");

  await press(page, "Previous swipe");
  await press(page, "Continue");
  await page.getByRole("textbox", { name: "Text to add" }).fill('[clock: name="Siege" tick=3]');
  await press(page, "Apply");
  await expectSheet("2/3", "Siege 3/4");

  await press(page, "Delete swipe");
  await expectSheet("1/3");
  await press(page, "Delete");
  await expectSheet("3/3");
  await press(page, "Undo");
  await expectSheet("1/3");
});

pageTest("a table stays with its work while another is open, and a saved one brings its ruleset back", async (page) => {
  await pickExample(page, "lamplighters");
  await runCommand(page, "[sheet: op=track track=stress by=3]");
  await pickExample(page, "classic");
  await waitForMeter(page, "Lives", "3/3");
  await switchTo(page, "Lamplighters");
  await waitForMeter(page, "Stress", "3/8");

  const saved = await downloadFrom(page, "Save");
  await press(page, "Reset");
  await waitForMeter(page, "Stress", "0/8");
  await pickExample(page, "classic");
  await waitForMeter(page, "Lives", "3/3");
  await uploadTo(page, "Restore", saved.slice(0, -20));
  await waitForText(page.getByRole("alert"), /\w/);
  await waitForMeter(page, "Lives", "3/3");
  await uploadTo(page, "Restore", saved);
  await waitForMeter(page, "Stress", "3/8");
  await waitForText(page.getByRole("textbox", { name: "Ruleset JSON" }), /Lamplighters/);
});
