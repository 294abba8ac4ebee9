// What a release stored or exported opens whole in the page.
import assert from "node:assert/strict";
import { load } from "../../dist/bombowa.mjs";
import { partsIn, released, reported, reportOn } from "../support/released.mjs";
import { dropFiles, editorOf, pageTest } from "./harness.mjs";
import { comeBackTo } from "./storage.mjs";
import { exportOpenWork, press, worksOf, waitForText } from "./workshop.mjs";

const api = await load();

async function expectWhole(page, { ruleset, arena }, expected) {
  const work = await exportOpenWork(page);
  assert.deepEqual([work.ruleset, work.arena], [ruleset, arena]);
  assert.deepEqual(partsIn(expected, reportOn(api, work.table)), expected);
}

for (const [name, expected] of Object.entries(reported.tables)) {
  pageTest(`the released ${name} opens whole when dropped`, async (page) => {
    const { ruleset, arena = "" } = JSON.parse(released(name));
    await dropFiles(editorOf(page), { [name]: released(name) });
    await waitForText(editorOf(page), JSON.parse(ruleset).name);
    await expectWhole(page, { ruleset, arena }, expected);
  });
}

pageTest("the released browser storage opens its last work, and each other work whole", async (page) => {
  const dump = JSON.parse(released("browser-storage.json"));
  await comeBackTo(page, dump);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  const works = Object.keys(reported.storage).map((key) => ({ key, ...JSON.parse(dump.localStorage[key]) }));
  const [latest, ...others] = works.sort((one, other) => other.savedAt.localeCompare(one.savedAt));
  await expectWhole(page, latest, reported.storage[latest.key]);
  for (const work of others) {
    await press(page, "Your work");
    await page.getByRole("button", { name: `Open: ${work.name}` }).click();
    await worksOf(page).waitFor({ state: "detached" });
    await expectWhole(page, work, reported.storage[work.key]);
  }
});
