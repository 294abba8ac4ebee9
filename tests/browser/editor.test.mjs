import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dropFiles, editorOf, pageTest, pasteRuleset } from "./harness.mjs";
import { classic, meterOf, pickExample, press, verdictOf, waitForMeter, waitForText } from "./workshop.mjs";

const problemsOf = (page) => page.getByRole("list", { name: "Problems" });
const selection = (page) => page.evaluate(() => getSelection().toString());

pageTest("the game, the editor, the sheet and the console all fit a 1366x768 screen", async (page) => {
  for (const name of ["Game", "Ruleset", "Table", "Commands"]) {
    const { x, y, width, height } = await page.getByRole("region", { name, exact: true }).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 1366 && y + height <= 768 && height > 150, name);
  }
  await waitForText(editorOf(page), /"const": 3/);
  await waitForText(verdictOf(page), /Valid.*Capability API 1\.143/);
  assert.equal(await page.evaluate((text) => window.bombowa.validate(text).valid, classic), true);
});

pageTest("a long ruleset stretches no pane, in any view at any width", async (page) => {
  await pickExample(page, "torch-and-tally");
  for (const width of [1366, 1024, 420]) {
    await page.setViewportSize({ width, height: 700 });
    for (const view of ["Write", "Play", "All"]) {
      await press(page, view);
      const boxes = await page
        .locator(".app > :visible:not(.notice)")
        .evaluateAll((panes) => panes.map((pane) => pane.getBoundingClientRect().toJSON()));
      assert.ok(
        boxes.length >= 3 && boxes.every(({ height, right }) => height <= 700 && right <= width),
        `${view} ${width}`,
      );
    }
  }
});

pageTest("a click on an error selects its token, also after Polish letters and emoji", async (page) => {
  const broken = classic.replace('"Throw", "ability": "nerve"', '"Rzuć 🪃🪃 żółwiem", "ability": "nevre"');
  await pasteRuleset(page, `\uFEFF${broken.replaceAll("\n", "\r\n")}`);
  await waitForText(verdictOf(page), /1 error/);
  await waitForText(page.locator(".cm-lintRange-error"), /^"nevre"$/);

  await problemsOf(page)
    .getByRole("button", { name: /nevre.*nerve/ })
    .click();
  assert.equal(await selection(page), '"nevre"');
  await page.keyboard.insertText('"nerve"');
  await waitForText(verdictOf(page), /Valid/);
  assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
});

pageTest("a chain is listed link by link, and each link leads to its place", async (page) => {
  const ruleset = JSON.parse(classic);
  const sum = (id, of) => ({ id, label: id, op: "sum", of: [of] });
  ruleset.sheet.derived = [sum("a", { livePool: "lives" }), sum("b", { derived: "a" }), sum("c", { derived: "b" })];
  ruleset.sheet.live.pools[0].max = { derived: "c" };
  await pasteRuleset(page, JSON.stringify(ruleset, null, 1));

  const links = page.getByRole("list", { name: "Chain" }).getByRole("button");
  await waitForText(page.getByRole("list", { name: "Chain" }), /"c"[^]*"b"[^]*"a"[^]*"lives"/);
  await links.last().click();
  assert.equal(await selection(page), '"lives"');
});

pageTest("broken text keeps the last valid sheet, and says so", async (page) => {
  await pasteRuleset(page, classic.replace('"const": 3', '"const": 7'));
  await waitForMeter(page, "Lives", "7/7");
  await pasteRuleset(page, "```json\n" + classic + "```");
  await waitForText(problemsOf(page), /Markdown/);
  assert.equal(await problemsOf(page).getByRole("listitem").count(), 1);
  await page.getByText("This is the last valid Classic").waitFor();
  assert.equal(await meterOf(page, "Lives").getAttribute("aria-valuemax"), "7");
});

pageTest("an opened or dropped file replaces the text, and Undo brings the text back", async (page) => {
  await pasteRuleset(page, "{ my unfinished work");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await (await chooser).setFiles("ruleset/examples/horror.json");
  await meterOf(page, "Blood").waitFor();
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await waitForText(editorOf(page), /^\{ my unfinished work$/);

  await dropFiles(editorOf(page), { "heist.json": readFileSync("ruleset/examples/heist.json", "utf8") });
  await meterOf(page, "Stress").waitFor();
  assert.doesNotMatch(await editorOf(page).innerText(), /unfinished/);
});

pageTest("the verdict names the features behind the version, and what is not checked", async (page) => {
  const layers = [{ id: "lean", label: "Lean years", items: {} }];
  await pasteRuleset(page, JSON.stringify({ ...JSON.parse(classic), battle: { health: { pool: "lives" } }, layers }));
  await waitForText(verdictOf(page), /^No mistake found, but 1 part is not checked.*1\.813 or later/);
  await page
    .getByRole("list", { name: "Not checked" })
    .getByRole("button", { name: /Lean years › items/ })
    .click();
  await page.getByText("What needs that version").click();
  await waitForText(page.getByRole("list", { name: "Features" }), /1\.143 clocks[^]*1\.22 battle/);
});

pageTest("a long list of problems opens on request, and its last has a fix", async (page) => {
  await pasteRuleset(page, JSON.stringify({ ...JSON.parse(classic), clocks: { sizes: Array(150).fill(99) } }));
  await press(page, "Show all 151");
  await problemsOf(page).getByRole("button", { name: "Change to 12" }).nth(149).click();
  await waitForText(verdictOf(page), /150 errors/);
});

pageTest("a label that looks like HTML stays text", async (page) => {
  await pasteRuleset(page, classic.replace('"Lives"', '"<img src=x><b>Lives"'));
  await page.getByRole("article").getByText("<img src=x><b>Lives").waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

pageTest("the Play view enlarges the game, and the Write view hides it, with nothing lost", async (page) => {
  const canvas = page.locator("canvas");
  const { width } = await canvas.boundingBox();
  await pasteRuleset(page, "{ draft");
  await press(page, "Play");
  await editorOf(page).waitFor({ state: "hidden" });
  assert.ok((await canvas.boundingBox()).width > width * 1.4);
  await press(page, "Write");
  await canvas.waitFor({ state: "hidden" });
  await waitForText(editorOf(page), /^\{ draft$/);
});
