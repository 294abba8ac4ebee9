import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { consoleLogOf, editorOf, pageTest, pasteRuleset, runCommand } from "./harness.mjs";
import { classic, enterNumber, meterOf, openTab, press, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const everyControl = readFileSync("tests/fixtures/every-control.json", "utf8");

const resultOf = (page) => page.getByRole("region", { name: "Last result" });
const explanationOf = (page) => page.getByRole("region", { name: "Explanation" });
const buttonOf = (page, name, options) => tableOf(page).getByRole("button", { name, exact: true, ...options });
const waitForButton = (page, name, options) => buttonOf(page, name, options).waitFor();

async function openEveryControl(page) {
  await pasteRuleset(page, everyControl);
  await waitForMeter(page, "Breath", "8/8");
}

pageTest("each action in play is a command in the console, and is undone in turn", async (page) => {
  await openEveryControl(page);
  await press(page, "Spend 1: Breath");
  await waitForText(consoleLogOf(page), /\[sheet: .*op="spend" pool="breath" amount="1" result="ok" now="7\/8"\]/);
  await press(page, "Other amounts: Breath");
  await page.getByRole("spinbutton", { name: "Amount: Breath" }).fill("9");
  await press(page, "Spend");
  await waitForText(resultOf(page), /insufficient/);
  await press(page, "Cut");
  await press(page, "Box 2, Hurt");
  await waitForButton(page, "Explain Harm penalty: -2");
  await press(page, "Mud");
  await press(page, "Soaked");
  await page.getByRole("textbox", { name: "Errand" }).fill('Find "the" ferry');
  await page.keyboard.press("Enter");
  await waitForText(resultOf(page), /Errand: Find/);
  await press(page, "Doze");
  await waitForMeter(page, "Breath", "8/8");
  await waitForButton(page, "Soaked", { pressed: false });

  await press(resultOf(page), "Undo");
  await waitForMeter(page, "Breath", "7/8");
  await waitForButton(page, "Soaked", { pressed: true });
  await press(consoleLogOf(page), "Undo");
  await waitForText(consoleLogOf(page).locator(".undone"), /Errand/);
  assert.equal(await page.getByRole("textbox", { name: "Errand" }).inputValue(), "");
  for (let step = 0; step < 5; step++) await press(page, "Undo the last action");
  await waitForMeter(page, "Breath", "8/8");
  await waitForButton(page, "Explain Harm penalty: 0");
  await waitForButton(page, "Undo the last action", { disabled: true });
});

pageTest("a note that no tag can hold is refused with the cause, and stays in its box", async (page) => {
  await openEveryControl(page);
  await page.getByRole("textbox", { name: "Errand" }).fill("Room [3]");
  await page.keyboard.press("Enter");
  await page.getByText("Leave out square brackets").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Errand" }).inputValue(), "Room [3]");
});

pageTest("a skill rolls at the chosen difficulty, and options last for one roll", async (page) => {
  await openEveryControl(page);
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption({ label: "Steep (15)" });
  await press(page, "Options");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("advantage");
  await buttonOf(page, "Roll Row").focus();
  await page.keyboard.press("Enter");
  await waitForText(resultOf(page), /Row[^]*against 15/);
  assert.equal(await resultOf(page).locator(".die").count(), 2);
  await page.keyboard.press("Enter");
  await resultOf(page).locator(".die:only-child").waitFor();
});

pageTest("rows are added and rolled, have pools, and fill a cell from its dice", async (page) => {
  await openEveryControl(page);
  await press(tableOf(page), "Edit");
  await press(page, "Add a row");
  await page.getByRole("textbox", { name: "Trick" }).fill('The "Eel"');
  await press(page, 'Roll The "Eel", Knack');
  await waitForText(resultOf(page), /Knack: 2d4/);
  const knack = Number(await page.getByRole("spinbutton", { name: "Knack" }).inputValue());
  assert.ok(knack >= 2 && knack <= 8, `${knack}`);
  await press(page, 'Remove The "Eel"');
  await press(resultOf(page), "Undo");
  await press(page, "Done");

  await press(page, 'Spend 1: The "Eel"');
  await waitForMeter(page, 'The "Eel"', "1/2");
  await press(page, 'Roll The "Eel"');
  await waitForText(resultOf(page), new RegExp(`Modifier ${knack + 2}`));
});

pageTest("rows that share a name say why they cannot be rolled", async (page) => {
  const reasons = tableOf(page).getByText("needs a name that no other row has");
  const names = tableOf(page).getByRole("textbox", { name: "Trick", exact: true });
  await openEveryControl(page);
  await press(tableOf(page), "Edit");
  for (const [row, name] of ["Feint", "feint"].entries()) {
    await press(page, "Add a row");
    await names.nth(row).fill(name);
  }
  await reasons.nth(1).waitFor();
  await names.last().fill("Lunge");
  await reasons.first().waitFor({ state: "hidden" });
});

pageTest("what an edit of a blank sheet left alone goes on following its default", async (page) => {
  const rules = JSON.parse(classic);
  const withDefaults = (number, text) => {
    rules.sheet.abilities = ["nerve", "luck"].map((id) => ({ id, label: id, min: 0, max: 9, default: number }));
    rules.sheet.fields = [
      { id: "age", label: "Age", type: "number", min: 0, max: 9, default: number },
      { id: "home", label: "Home", type: "text", maxLength: 20, default: text },
    ];
    return pasteRuleset(page, JSON.stringify(rules));
  };
  const inputs = tableOf(page).getByRole("article").locator("input");
  const inputOf = (name) => inputs.and(page.getByLabel(name));
  await withDefaults(1, "Hill");
  await press(tableOf(page), "Edit");
  await enterNumber(page, "luck", "7");
  await withDefaults(4, "Marsh");
  await waitForButton(page, "Explain Throw: +4");
  const values = await Promise.all(["nerve", "luck", "Age", "Home"].map((name) => inputOf(name).inputValue()));
  assert.deepEqual(values, ["4", "7", "4", "Marsh"]);
});

pageTest("suggestions stop at their number, and typed text is never refused", async (page) => {
  await openEveryControl(page);
  await press(tableOf(page), "Edit");
  const habits = page.getByRole("textbox", { name: "Habits" });
  await press(page, "knots");
  await press(page, "tea, black");
  await waitForButton(page, "whistling", { disabled: true });
  await habits.fill(`${await habits.inputValue()}, dice, naps`);
  await page.getByText("Choose 2 (4 so far)").waitFor();
  await press(page, "tea, black");
  assert.equal(await habits.inputValue(), "knots, dice, naps");
});

pageTest("clocks are started, ticked and cleared from the sheet", async (page) => {
  await openEveryControl(page);
  await press(page, "Clocks");
  await page.getByRole("textbox", { name: "New clock" }).fill("Jo's flood");
  await page.getByRole("combobox", { name: "Segments" }).selectOption("6");
  await press(page, "Add clock");
  await press(page, "Tick Jo's flood");
  await tableOf(page)
    .getByRole("img", { name: "Jo's flood 1/6" })
    .click({ position: { x: 12, y: 26 } });
  await tableOf(page).getByRole("img", { name: "Jo's flood 5/6" }).waitFor();
  await press(page, "Clear Jo's flood");
  await tableOf(page)
    .getByRole("img", { name: /Jo's flood/ })
    .waitFor({ state: "detached" });
});

pageTest("a namesake is told why nothing reaches them, and renaming mends it", async (page) => {
  await press(page, "Add a character");
  await page.getByRole("textbox", { name: "Name" }).fill("player");
  await press(page, "Add");
  await tableOf(page).getByText("No command can reach").waitFor();
  await press(tableOf(page), "Edit");
  await page.getByRole("textbox", { name: "Rename the character" }).fill("Second [2]");
  await tableOf(page)
    .getByRole("button", { name: /1: Lives$/ })
    .first()
    .click();
  await waitForMeter(page, "Lives", "2/3");
  await press(tableOf(page), "Player");
  await waitForMeter(page, "Lives", "3/3");
});

pageTest("a number shows its tree, which follows play and leads to the JSON", async (page) => {
  await openEveryControl(page);
  await press(page, "Explain Row: +2");
  await waitForText(explanationOf(page), /Grip modifier[^]*Grip score[^]*14[^]*Its cap[^]*Breath/);
  await runCommand(page, "[sheet: op=spend pool=breath amount=7]");
  await waitForButton(page, "Explain Row: +1");
  await waitForText(explanationOf(page).locator(".root b"), /^1$/);
  await press(page, "Show Grip score in the JSON");
  await waitForText(editorOf(page).locator(".cm-activeLine"), /"id": "grip"/);
  await explanationOf(page).press("Escape");
  await buttonOf(page, "Explain Row: +1").and(page.locator(":focus")).waitFor();
});

pageTest("the character outlasts a typo that drops a field, and an invalid text is marked", async (page) => {
  await openEveryControl(page);
  await press(tableOf(page), "Edit");
  await page.getByRole("textbox", { name: "Story" }).fill("Born on a barge.");
  await press(page, "Spend 1: Breath");

  await pasteRuleset(page, everyControl.replace('"story"', '"stor"').replaceAll('"breath"', '"breat"'));
  await waitForMeter(page, "Breath", "8/8");
  await page.getByRole("checkbox", { name: "Swimmer" }).check();
  await pasteRuleset(page, everyControl.slice(0, -9));
  await tableOf(page).getByText("This is the last valid").waitFor();
  await meterOf(page, "Breath").waitFor();
  await pasteRuleset(page, everyControl);
  await waitForMeter(page, "Breath", "7/8");
  assert.equal(await page.getByRole("textbox", { name: "Story" }).inputValue(), "Born on a barge.");
});

pageTest("800 derived values are drawn a page at a time, and their chain is followed link by link", async (page) => {
  const ruleset = JSON.parse(classic);
  ruleset.sheet.derived = Array.from({ length: 800 }, (_, at) => ({
    id: `d${at}`,
    label: `Link ${at}`,
    op: "sum",
    of: at === 0 ? [{ const: 0 }] : [{ derived: `d${at - 1}` }, { const: 1 }],
  }));
  await pasteRuleset(page, JSON.stringify(ruleset));
  await tableOf(page).getByText("1–24 of 800").waitFor();
  assert.equal(
    await tableOf(page)
      .getByRole("button", { name: /^Explain Link/ })
      .count(),
    24,
  );
  await page.getByRole("searchbox", { name: "Find in Derived values" }).fill("link 799");
  await press(page, "Explain Link 799: 799");
  for (const link of [796, 795, 794]) await press(page, `Parts of Link ${link}`);
  await waitForText(explanationOf(page).locator(".root"), /Link 794/);
  await press(explanationOf(page), "Back");
  await waitForText(explanationOf(page).locator(".root"), /Link 799/);
});

pageTest("the odds fall as wounds fill, and supposing wounds changes no sheet", async (page) => {
  await openEveryControl(page);
  await openTab(page, "Odds");
  await waitForButton(page, "Row, Calm: 65%");
  await waitForText(
    page.getByRole("list", { name: "By boxes marked on Harm" }),
    /^65%0 65%1 Sore55%2 Hurt40%3 Maimed$/,
  );
  await page.getByRole("img", { name: "Success 40%, Failure 60%" }).waitFor();
  await page.getByRole("slider", { name: "Suppose this many wounds" }).press("End");
  await waitForButton(page, "Row, Steep: 15%");
  await openTab(page, "Sheet");
  await waitForButton(page, "Explain Harm: 0/3");
});

for (const [colorScheme, locale, width] of [
  ["light", "en", 1366],
  ["dark", "pl", 400],
]) {
  pageTest(
    `every tab is accessible and fits its pane: ${colorScheme}, ${locale}, ${width} px`,
    async (page) => {
      const pane = page.locator(".table-pane");
      async function check() {
        await expectAccessible(page);
        assert.ok(await pane.getByRole("tabpanel").evaluate((panel) => panel.scrollWidth <= panel.clientWidth));
      }
      await page.locator(".cm-content").first().fill(everyControl);
      await pane.locator(".box").nth(1).click();
      await pane.locator(".sheet-bar [aria-expanded]").click();
      await pane.locator(".line .roll").first().click();
      await pane.locator(".line .figure").first().click();
      await check();
      await pane.locator(".sheet-bar > .row > :last-child").click();
      await pane.getByRole("button", { name: /Add a row|Dodaj wiersz/ }).click();
      await check();
      for (const tab of [1, 2, 3]) {
        await pane.getByRole("tab").nth(tab).click();
        await check();
      }
    },
    { colorScheme, locale, viewport: { width, height: 768 } },
  );
}
