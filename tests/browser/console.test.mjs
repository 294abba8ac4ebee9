import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { openArenaFile, showing, startOf, takeOverFrames } from "./game-pane.mjs";
import { consoleLogOf, pageTest, pasteRuleset, runCommand } from "./harness.mjs";
import { classic, enterNumber, pickExample, press, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const inputOf = (page) => page.getByRole("textbox", { name: "Command" });

pageTest("a whole reply shows its narration and receipts, and the sheet follows", async (page) => {
  await runCommand(
    page,
    'A goblin bites. [sheet: op="damage" pool="lives" amount="1"]\n' +
      '[clock: name="Pościg" size="6"] [clock: name="pościg" tick="4"] [sheet: op="spend" pool="lives" amount="9"]',
  );
  await waitForMeter(page, "Lives", "2/3");
  const wheel = tableOf(page).getByRole("img", { name: "Pościg 4/6" });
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
  await tableOf(page).getByRole("button", { name: "Marked: Silver" }).waitFor();
  await tableOf(page).getByRole("button", { name: "Aching: Bruise" }).waitFor();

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
  await runCommand(page, "[sheet spend]");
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

pageTest("a refusal that has no hint is put into words", async (page) => {
  await runCommand(
    page,
    '[sheet: op="spend" pool="lives" amount="9"] [clock: name="A" size="4"] [clock: name="A" size="4"]',
  );
  await waitForText(consoleLogOf(page), /Too few points are left\..*A clock already has this name\./);
});

pageTest(
  "the arrows walk through more suggestions than fit, and keep the chosen one in view",
  async (page) => {
    await inputOf(page).pressSequentially("scoreboard objectives add x minecraft.mined:");
    await inputOf(page).press("ArrowUp");
    const chosen = page.getByRole("option", { selected: true }).and(page.locator("li"));
    const [option, help] = await Promise.all([chosen, page.locator(".command-help")].map((part) => part.boundingBox()));
    assert.ok(await page.locator(".command-help").evaluate((list) => list.scrollTop > 0));
    assert.ok(option.y + option.height <= help.y + help.height);
  },
  { viewport: { width: 400, height: 700 } },
);

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `the console speaks Polish, fits a narrow window and is accessible in the ${colorScheme} theme`,
    async (page) => {
      const input = page.getByRole("textbox", { name: "Polecenie" });
      const commands = [
        '[sheet: op="spend" pool="lives" amount="9"] [skill_check: skill="Szczęście" dc="5"]',
        "scoreboard players get Player pionts",
        'tellraw @a {"text":"Złoto","color":"yellow"}',
      ];
      for (const command of commands) {
        await input.fill(command);
        await input.press("Enter");
      }
      const log = page.getByRole("log", { name: "Konsola" });
      await waitForText(
        log,
        /wydaje z puli lives – odmowa.*Zostało za mało punktów.*Modyfikator.*nie jest umiejętnością.*Nie ma licznika.*Złoto/,
      );
      await input.pressSequentially("kill ");
      await waitForText(page.locator(".command-help"), /kill \[<istoty>\] Zabija/);
      assert.ok(await log.evaluate((element) => element.scrollWidth <= element.clientWidth));
      await expectAccessible(page);
    },
    { locale: "pl-PL", colorScheme, viewport: { width: 400, height: 800 } },
  );
}

pageTest("the game's commands fold into one quiet block, and leave the user's entry in view", async (page) => {
  const run = ["scoreboard players add #ticks points 1", "kill @e[tag=nobody]"];
  const actions = [{ key: "Space", effect: "dash" }];
  await openArenaFile(page, { on: { every: [{ seconds: 0.5, run }] }, actions });
  await showing(page, "Dash");
  await runCommand(page, "say mine");
  const runFrames = await takeOverFrames(page);
  await startOf(page).dispatchEvent("click");
  await runFrames(27, 12);

  const block = consoleLogOf(page).getByRole("group", { name: "Commands from the game" });
  const counted = block.getByRole("listitem").filter({ hasText: "#ticks" });
  await waitForText(counted, /^×4scoreboard.* now has 4 in points\.$/);
  await waitForText(block.locator(".bad"), /No entity matches/);
  assert.deepEqual([await block.count(), await counted.count(), await block.getAttribute("aria-live")], [1, 1, "off"]);
  const boxes = [consoleLogOf(page), consoleLogOf(page).getByText("[Player] mine")].map((part) => part.boundingBox());
  const [log, own] = await Promise.all(boxes);
  assert.ok(own.y >= log.y && own.y + own.height <= log.y + log.height);
});

pageTest(
  "the roll card names the duality dice and the plot die, and the sheet shows ranks and practice",
  async (page) => {
    await pickExample(page, "wind-and-current");
    await runCommand(page, '[skill_check: skill="Steer" difficulty="Rapids" plot="true"]');
    const card = page.getByRole("group", { name: "Roll" });
    await waitForText(card, /Wind \d+Current \d+Omen \+\d.*(Wind leads|Current leads|The dice tie)/);
    await waitForText(tableOf(page), "●●○");
    await enterNumber(tableOf(page), "Experience: Steer", "35");
    await waitForText(page.getByRole("log", { name: "Console" }), "Steer 35%");
  },
);
