import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { consoleLogOf, pageTest, pasteRuleset } from "./harness.mjs";
import { pickExample, press, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const fixture = readFileSync("tests/fixtures/catalogs.json", "utf8");

const dialogOf = (page) => page.getByRole("dialog");
const cardOf = (page, name) => tableOf(page).getByRole("group", { name, exact: true });
const focusedName = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const waitForCount = (page, text) => waitForText(dialogOf(page).getByRole("status"), text);
const undo = (page) => consoleLogOf(page).getByRole("button", { name: /^Undo/ }).last().click();

pageTest("a knack is found and picked by keyboard, shows in the console, and is undone", async (page) => {
  await pickExample(page, "torch-and-tally");
  await press(page, "From a catalog: Knacks");
  await waitForCount(page, /^3 entries/);
  await expectAccessible(page);
  await press(dialogOf(page), "Clear the filters");
  await page.keyboard.type("SECOND");
  await waitForCount(page, /^1 entry/);
  for (let step = 0; step < 3; step++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await waitForText(dialogOf(page), "On the sheet");
  assert.equal(await focusedName(page), "Remove: Second wind");
  await page.keyboard.press("Escape");
  await waitForMeter(page, "Second wind", "2/2");
  assert.equal(await focusedName(page), "From a catalog: Knacks");

  await waitForText(consoleLogOf(page), "Borys: Second wind (added)");
  await undo(page);
  await waitForText(cardOf(page, "Knacks"), "2/12");
});

pageTest("the picker says why an entry cannot be added, and updates and removes one that was", async (page) => {
  await pasteRuleset(page, fixture);
  await press(page, "From a catalog: Tricks");
  await press(dialogOf(page), "Clear the filters");
  await press(dialogOf(page), "Add: Ember");
  await page.keyboard.press("Escape");

  await pasteRuleset(page, fixture.replace('"1d4"', '"3d6"').replace('"maxItems": 4', '"maxItems": 1'));
  await waitForText(cardOf(page, "Tricks"), /1\/1.*1d4/);
  await press(page, "From a catalog: Tricks");
  await press(dialogOf(page), "Clear the filters");
  await waitForText(dialogOf(page), 'The list "Tricks" has no room');
  await press(dialogOf(page), "Update: Ember");
  await waitForText(cardOf(page, "Tricks").getByRole("listitem").first(), "3d6");
  await page.keyboard.press("Enter");
  await waitForText(dialogOf(page).getByRole("heading"), "Tricks 0/1");
});

pageTest("a pick, and its undoing, leave the sheet following its defaults", async (page) => {
  const atRank = (rank) => {
    const ruleset = JSON.parse(fixture);
    ruleset.sheet.fields.find(({ id }) => id === "rank").default = rank;
    return pasteRuleset(page, JSON.stringify(ruleset));
  };
  await atRank(1);
  await press(page, "From a catalog: Tricks");
  await press(dialogOf(page), "Clear the filters");
  await press(dialogOf(page), "Add: Ember");
  await press(dialogOf(page), "Add: Echo");
  await page.keyboard.press("Escape");
  await undo(page);
  await atRank(7);
  await tableOf(page).getByRole("button", { name: "Explain Rank: 7" }).waitFor();
});

pageTest("the party picks into its draft", async (page) => {
  await pasteRuleset(page, fixture);
  await press(tableOf(page), "Barge");
  await press(cardOf(page, "Barge"), "Edit the party");
  await press(page, "From a catalog: Cargo");
  await press(dialogOf(page), "Add: Flour");
  await page.keyboard.press("Escape");
  await press(cardOf(page, "Barge"), "Save the draft");
  await waitForText(cardOf(page, "Cargo"), /Flour\s*Sacks\s*3/);
});

pageTest("items are taken, equipped and bound, a taken slot refuses, and a drop is undone", async (page) => {
  await pickExample(page, "torch-and-tally");
  const bag = cardOf(page, "Bag");
  const tick = (name) => bag.getByRole("checkbox", { name });
  await press(bag, "Add items…");
  for (const name of ["Boar spear", "Door shield", "Amber eye"]) await press(dialogOf(page), `Add: ${name}`);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  for (const name of ["Equipped: Door shield", "Equipped: Amber eye", "Attuned: Amber eye"]) await tick(name).click();
  await waitForText(cardOf(page, "Fighting"), /4\s*Armour/);
  await waitForText(cardOf(page, "Magic"), /\+2\s*Ward/);
  await tick("Equipped: Boar spear").click();
  await waitForText(page.getByRole("alert"), 'in the slot "Hands": 1 of 2 taken');
  assert.equal(await tick("Equipped: Boar spear").isChecked(), false);

  await bag.getByRole("spinbutton", { name: "Quantity: Boar spear" }).fill("3");
  await page.keyboard.press("Enter");
  await waitForText(cardOf(page, "Fighting"), /13\s*Load/);
  await expectAccessible(page);
  await press(bag, "Drop: Door shield");
  await waitForText(bag, "Hands 0/2");
  await undo(page);
  await waitForText(bag, "Hands 1/2");
});
