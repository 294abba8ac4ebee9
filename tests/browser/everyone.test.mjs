import assert from "node:assert/strict";
import { expectAccessible } from "./axe.mjs";
import { consoleLogOf, editorOf, pageTest, pasteRuleset, ready, runCommand } from "./harness.mjs";
import { classic, pickExample, press, tableOf, verdictOf, waitForText } from "./workshop.mjs";

const lightnessOf = (page) =>
  page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)[0]));

pageTest(
  "a first visit shows the game and the editor, and one button brings the rest",
  async (page) => {
    assert.ok(await editorOf(page).isVisible());
    assert.ok(!(await tableOf(page).isVisible()));
    await expectAccessible(page);
    await page.getByRole("button", { name: /^Show the sheet/ }).press("Enter");
    await tableOf(page).locator(":focus").waitFor();
    await consoleLogOf(page).waitFor();
  },
  { firstVisit: true },
);

pageTest(
  "another ruleset brings its sheet into view",
  async (page) => {
    await pickExample(page, "lamplighters");
    await tableOf(page).waitFor();
  },
  { firstVisit: true },
);

pageTest(
  "a Polish browser gets Polish diagnostics, scripts get English, and the switch is remembered",
  async (page) => {
    const broken = classic.replace('"sheet"', '"shet"');
    await page.getByRole("combobox", { name: "Język" }).selectOption("en");
    await pasteRuleset(page, broken);
    const english = await page.evaluate((text) => window.bombowa.validate(text).diagnostics[0].message, broken);
    await page.getByText(english).first().waitFor();

    await page.getByRole("combobox", { name: "Language" }).selectOption("pl");
    await page.getByText(english).waitFor({ state: "detached" });
    await page
      .getByText(/klucz.*shet|shet.*klucz/i)
      .first()
      .waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "pl");
    assert.equal(await page.evaluate((text) => window.bombowa.validate(text).diagnostics[0].message, broken), english);

    await page.getByRole("combobox", { name: "Język" }).selectOption("en");
    await page.reload();
    await ready(page);
    await waitForText(verdictOf(page), /error/);
  },
  { locale: "pl-PL" },
);

pageTest(
  "the theme follows the system until one is chosen",
  async (page) => {
    assert.ok((await lightnessOf(page)) < 60);
    await page.emulateMedia({ colorScheme: "light" });
    assert.ok((await lightnessOf(page)) > 200);
    await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
    await page.reload();
    await ready(page);
    assert.ok((await lightnessOf(page)) < 60);
  },
  { colorScheme: "dark" },
);

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 400],
]) {
  pageTest(
    `in ${colorScheme} at ${width} px, no tab of the table has a serious axe-core finding or scrolls sideways`,
    async (page) => {
      await pickExample(page, "lamplighters");
      await runCommand(page, '[clock: name="Pursuit" size="4"] [sheet: op="spend" pool="none" amount="1"]');
      for (const tab of await tableOf(page).getByRole("tab").all()) {
        await tab.click();
        await expectAccessible(page);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
      await press(page, "Write");
      await pasteRuleset(page, "{,}");
      await expectAccessible(page);
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}

pageTest(
  "with no WebAssembly the page says so",
  async (page) => await waitForText(page.getByRole("alert"), /needs WebAssembly/),
  { beforeLoad: () => delete window.WebAssembly, starts: false },
);
