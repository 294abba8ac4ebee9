import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { consoleLogOf, pageTest, pasteRuleset, runCommand } from "./harness.mjs";
import { classic, pickExample, press, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const inputOf = (page) => page.getByRole("textbox", { name: "Command" });

pageTest("a whole reply shows its narration and receipts, and the sheet follows", async (page) => {
  await runCommand(
    page,
    'A goblin bites. [sheet: op="damage" pool="lives" amount="1"]\n' +
      '[clock: name="Pościg" size="6"] [clock: name="pościg" tick="4"] [sheet: op="spend" pool="lives" amount="9"]',
  );
  await waitForMeter(page, "Lives", "2/3");
  const wheel = page.getByRole("img", { name: "Pościg 4/6" });
  assert.deepEqual([await wheel.locator("path").count(), await wheel.locator(".filled").count()], [6, 4]);

  const log = consoleLogOf(page);
  await log.getByText("A goblin bites.", { exact: true }).waitFor();
  await log.getByText('[sheet: who="Player" op="damage" pool="lives" amount="1" result="ok" now="2/3"]').waitFor();
  assert.equal(await log.getByRole("img", { name: "Succeeded" }).count(), 3);
  assert.equal(await log.getByRole("img", { name: "Failed" }).count(), 1);
});

pageTest("wounds fill boxes by severity, and the roll card shows their penalty", async (page) => {
  await pickExample(page, "second-skin");
  await runCommand(
    page,
    "[sheet: op=damage track=wounds kind=bruise amount=1][sheet: op=damage track=wounds kind=silver amount=1]",
  );
  await tableOf(page).getByRole("img", { name: "Marked: Silver" }).waitFor();
  await tableOf(page).getByRole("img", { name: "Aching: Bruise" }).waitFor();

  await runCommand(page, "[sheet: op=state state=form value=beast]");
  await runCommand(page, '[skill_check: skill="Rend" difficulty="Grim"]');
  const card = page.getByRole("group", { name: "Roll" });
  await waitForText(card, /Dice 7.*\+3 ability.*\+2 training.*-1 wound penalty.*\+3 sheet adjustment/);
  assert.ok((await card.getByRole("list", { name: "Dice" }).getByRole("listitem").count()) >= 7);
});

pageTest("Tab completes in both languages, and Up recalls what was run", async (page) => {
  const input = inputOf(page);
  await input.pressSequentially('[sheet: op="spend" amount="1" pool="li');
  await input.press("Tab");
  assert.match(await input.inputValue(), /pool="lives/i);

  await input.fill("");
  await input.pressSequentially("scoreboard pl");
  await input.press("Tab");
  await input.pressSequentially(" set Player points 7");
  await input.press("Enter");
  await page.getByText("POINTS 7", { exact: true }).waitFor();
  await input.press("ArrowUp");
  assert.equal(await input.inputValue(), "scoreboard players set Player points 7");
});

pageTest("a failed command is marked from where it went wrong, and a broken tag says what a tag is", async (page) => {
  await runCommand(page, "scoreboard players get Player pionts");
  await waitForText(consoleLogOf(page).locator("mark"), /^pionts$/);
  await runCommand(page, '[sheet op="spend"]');
  await waitForText(consoleLogOf(page), /not a whole tag/);
  assert.equal(await consoleLogOf(page).getByRole("img", { name: "Failed" }).count(), 2);
});

pageTest("an unknown ruleset offers the start of a tag, which opens its completions", async (page) => {
  await pasteRuleset(page, classic.replace('"classic"', '"mine"'));
  await press(page, '[sheet: op="');
  await waitForText(page.getByRole("listbox", { name: "Suggestions" }), /spend.*restore|restore.*spend/);
});

pageTest("a symbol die shows its symbols or a blank, never the number of its face", async (page) => {
  await pasteRuleset(page, readFileSync("tests/fixtures/symbol-pool.json", "utf8"));
  await runCommand(page, '[skill_check: skill="Soar" difficulty="Wild"]'.repeat(5));
  await consoleLogOf(page).getByText("blank").first().waitFor();
  assert.doesNotMatch((await page.locator(".die").allTextContents()).join(" "), /\d/);
});
