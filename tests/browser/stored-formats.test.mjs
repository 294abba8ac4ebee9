// A fixture of each format that the page stores: an export of version 2, the database, and a journal.
// They are never regenerated. A new version of a format gets a new file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dropFiles, editorOf, pageTest, runCommand } from "./harness.mjs";
import { comeBackTo } from "./storage.mjs";
import { exportOpenWork, noticeOf, openWorks, press, waitForMeter, waitForText } from "./workshop.mjs";

const exported = readFileSync("tests/fixtures/work-v2.json", "utf8");
const { ruleset, arena, title } = JSON.parse(exported);

async function expectWhole(page, ending = "") {
  await waitForMeter(page, "Stress", "3/8");
  assert.equal(await page.getByRole("textbox", { name: "Den" }).inputValue(), "The clock tower");
  await runCommand(page, "function greet");
  await page.getByText("Dobry wieczór").waitFor();
  const work = await exportOpenWork(page);
  assert.deepEqual([work.ruleset, work.arena, work.title], [ruleset + ending, arena, title]);
}

pageTest("an export of version 2 opens whole, and one with a damaged part is refused by name", async (page) => {
  await dropFiles(editorOf(page), { "bad.json": JSON.stringify({ ...JSON.parse(exported), partyDraft: "{}" }) });
  await waitForText(noticeOf(page), 'bad.json was not opened. Its "partyDraft" is missing or wrong.');
  await dropFiles(editorOf(page), { "crew.bombowa.json": exported });
  await expectWhole(page);
});

pageTest("a database and a journal of version 1 open whole, with the versions and the bin", async (page) => {
  await comeBackTo(page, JSON.parse(readFileSync("tests/fixtures/database-v1.json", "utf8")));
  await expectWhole(page, "!");
  await openWorks(page, "Bin");
  await press(page, "Bring back: Binned");
  await press(page, "Bring back: Taper");
  await page.getByRole("article", { name: "Sheet of Taper" }).waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["bombowa.latest"]);
});
