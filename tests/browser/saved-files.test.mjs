// Files as people really save them, through each of the page's ways in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { consoleLogOf, pageTest, pasteRuleset } from "./harness.mjs";
import { classic, enterNumber, noticeOf, press, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const ferry = readFileSync("tests/fixtures/ferry.json", "utf8");
const lostLetters = (name) => new RegExp(`Some letters of ${name} were lost.*Save it as UTF-8`);

async function choose(page, button, name, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, button);
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

async function editFerrySheet(page) {
  await pasteRuleset(page, ferry);
  await waitForMeter(page, "Nerve", "4/4");
  await press(tableOf(page), "Edit");
}

pageTest("a ruleset that is not UTF-8 is warned of beside the offer to undo, until it is saved anew", async (page) => {
  await pasteRuleset(page, ferry);
  const text = classic.replace('"Lives"', '"Glück"');
  await choose(page, "Open", "rules.json", Buffer.from(text, "latin1"));
  await waitForMeter(page, "Gl\uFFFDck", "3/3");
  await waitForText(noticeOf(page), lostLetters("rules.json"));
  await noticeOf(page).getByRole("button", { name: "Undo" }).waitFor();

  await choose(page, "Open", "rules.json", Buffer.from(text));
  await waitForMeter(page, "Glück", "3/3");
  assert.doesNotMatch(await noticeOf(page).textContent(), /lost/);
});

pageTest("a character or a function that is not UTF-8 is warned of, whether or not it opens", async (page) => {
  await editFerrySheet(page);
  const sheet = '{"v": 1, "build": {"fields": {"creditor": "Müller"}}}';
  await choose(page, "Import", "latin.json", Buffer.from(sheet, "latin1"));
  await waitForText(noticeOf(page), /has the sheet of latin\.json/);
  assert.match(await noticeOf(page).textContent(), lostLetters("latin.json"));

  await choose(page, "Import", "wide.json", Buffer.from(`\uFEFF${sheet}`, "utf16le"));
  await waitForText(noticeOf(page), /not valid JSON/);
  assert.match(await noticeOf(page).textContent(), lostLetters("wide.json"));

  await choose(page, "Add functions", "greet.mcfunction", Buffer.from("say Grüß", "latin1"));
  await waitForText(consoleLogOf(page), /minecraft:greet/);
  assert.match(await noticeOf(page).textContent(), lostLetters("greet.mcfunction"));
  await press(noticeOf(page), "Dismiss");
  await noticeOf(page).getByText("were lost").waitFor({ state: "detached" });
});

pageTest("what an imported character holds and the rules cannot read is listed, until they can", async (page) => {
  await editFerrySheet(page);
  const build = { abilities: { grpi: 3 }, fields: { xp: "12" } };
  await choose(page, "Import", "ada.json", Buffer.from(JSON.stringify({ v: 1, build })));
  const misfits = page.getByRole("group", { name: "Kept, but not read by these rules" });
  await waitForText(misfits, /\/abilities\/grpi .*Did you mean "grip"\?.*\/fields\/xp "12" is not a number/);

  await enterNumber(page, "Experience", "12");
  await misfits.getByText("/fields/xp").waitFor({ state: "detached" });
  await pasteRuleset(page, ferry.replaceAll('"grip"', '"grpi"'));
  await misfits.waitFor({ state: "detached" });
});
