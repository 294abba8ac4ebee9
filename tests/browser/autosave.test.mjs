import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { dropFiles, editorOf, pageTest, pasteRuleset, ready, runCommand } from "./harness.mjs";
import { downloadOn } from "./visit.mjs";
import {
  classic,
  exportOpenWork,
  openTab,
  pickExample,
  press,
  tableOf,
  waitForMeter,
  waitForText,
  worksOf,
} from "./workshop.mjs";

const mine = classic.replace('"classic"', '"mine"').replace('"Classic"', '"Mine"');
const spend = '[sheet: op="spend" pool="lives" amount="1"]';
const fixture = readFileSync("tests/fixtures/work-v1.json", "utf8");

const alertOf = (page, pattern) => page.getByRole("alert").filter({ hasText: pattern });
const storedWorks = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("bombowa.work."))
      .map(([, text]) => text),
  );
const waitForStored = (page, part) =>
  page.waitForFunction((wanted) => Object.values(localStorage).some((text) => text.includes(wanted)), part);

async function reload(page) {
  await page.reload();
  await ready(page);
}

const downloaded = async (page, button) => (await downloadOn(page, () => button.click())).text;

async function comeBackTo(page, text) {
  await page.evaluate((stored) => {
    localStorage["bombowa.work.old"] = stored;
    localStorage["bombowa.latest"] = "old";
  }, text);
  await reload(page);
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
  const others = worksOf(page).locator('[aria-current="false"] b');
  assert.deepEqual(await others.allTextContents(), ["Second", "Mine"], "untouched examples are not kept");
  await press(page, "Open: Second");
  await waitForText(editorOf(page), /oops/);
  await press(page, "Your work");
  await press(page, "Open: Mine");
  await waitForMeter(page, "Lives", "2/3");

  await press(page, "Your work");
  await press(page, "Delete: Second");
  await press(page, "Delete for good: Second");
  assert.deepEqual(
    (await storedWorks(page)).map((text) => JSON.parse(text).name),
    ["Mine"],
  );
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
  await pasteRuleset(page, mine);
  await waitForStored(page, "Mine");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);

  await pasteRuleset(other, mine.replace('"Mine"', '"Theirs"'));
  await alertOf(page, /Another tab/).waitFor();
  await pasteRuleset(page, mine.replace('"Mine"', '"Ours"'));
  await waitForStored(page, "Ours");
  assert.deepEqual((await storedWorks(page)).map((text) => JSON.parse(text).name).sort(), ["Ours", "Theirs"]);

  await reload(other);
  await waitForText(editorOf(other), /Theirs/);
  await press(page, "Open the other tab's version");
  await waitForText(editorOf(page), /Theirs/);
});

pageTest("full storage gets a message and an export, and saving goes on once there is room", async (page) => {
  await page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage[`filler${count++}`] = "x".repeat(size);
      } catch {
        // Try a smaller piece.
      }
    }
  });
  await pasteRuleset(page, mine);
  const alert = alertOf(page, /storage is full/);
  assert.equal(JSON.parse(await downloaded(page, alert.getByRole("button", { name: "Export" }))).ruleset, mine);

  await page.evaluate(() => localStorage.clear());
  await runCommand(page, spend);
  await alert.waitFor({ state: "hidden" });
  await reload(page);
  await waitForMeter(page, "Lives", "2/3");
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
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    },
  },
);

const damages = {
  "cut off": [fixture.slice(0, 900), /cut off/],
  "from a newer release": [fixture.replace('"version":1', '"version":99'), /version 99, from a newer release/],
  "with a damaged table": [JSON.stringify({ ...JSON.parse(fixture), table: "{" }), /could not be opened whole/],
};
for (const [name, [text, message]] of Object.entries(damages)) {
  pageTest(`stored work ${name} gets a message and an export, and is never written over`, async (page) => {
    await comeBackTo(page, text);
    assert.equal(await downloaded(page, alertOf(page, message).getByRole("button", { name: /^Export/ })), text);
    await pasteRuleset(page, mine);
    await waitForStored(page, "Mine");
    assert.ok((await storedWorks(page)).includes(text));
  });
}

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

pageTest("an autosave of version 1 opens whole", async (page) => {
  await comeBackTo(page, fixture);
  await expectFixture(page);
});

pageTest("an export of version 1 opens whole when dropped, with a byte order mark too", async (page) => {
  await dropFiles(editorOf(page), { "Ferry.bombowa.json": `\uFEFF${fixture}\r\n` });
  await expectFixture(page);
});
