// Files as people really save them, through each of the page's ways in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { consoleLogOf, pageTest, pasteRuleset, reload, runCommand } from "./harness.mjs";
import { downloadOn } from "./visit.mjs";
import { classic, enterNumber, meterOf, noticeOf, press, tableOf, waitForMeter, waitForText } from "./workshop.mjs";

const ferry = readFileSync("tests/fixtures/ferry.json", "utf8");
const notDecoded = (name) => new RegExp(`${name} is neither UTF-8 nor UTF-16.*Save it as UTF-8`);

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

pageTest("a ruleset in UTF-16 opens, and one in another encoding is refused and changes nothing", async (page) => {
  await pasteRuleset(page, ferry);
  const text = classic.replace('"Lives"', '"Glück"');
  await choose(page, "Open", "rules.json", Buffer.from(text, "latin1"));
  await waitForText(noticeOf(page), notDecoded("rules.json"));
  await waitForMeter(page, "Nerve", "4/4");

  await choose(page, "Open", "rules.json", Buffer.from(`\uFEFF${text}`, "utf16le"));
  await waitForMeter(page, "Glück", "3/3");
});

pageTest("a sheet or a function is decoded as a ruleset is", async (page) => {
  await editFerrySheet(page);
  const sheet = '{"v": 1, "build": {"fields": {"creditor": "Müller"}}}';
  await choose(page, "Import", "latin.json", Buffer.from(sheet, "latin1"));
  await waitForText(noticeOf(page), notDecoded("latin.json"));
  await choose(page, "Import", "wide.json", Buffer.from(`\uFEFF${sheet}`, "utf16le"));
  await waitForText(noticeOf(page), /has the sheet of wide\.json/);

  await choose(page, "Add functions", "greet.mcfunction", Buffer.from("say Grüß", "latin1"));
  await waitForText(noticeOf(page), notDecoded("greet.mcfunction"));
  await choose(page, "Add functions", "greet.mcfunction", Buffer.from("\uFEFFsay Grüß", "utf16le"));
  await waitForText(consoleLogOf(page), /minecraft:greet/);
});

pageTest("an exported character comes back with their name and live values", async (page) => {
  await editFerrySheet(page);
  await runCommand(page, "[sheet: op=spend pool=nerve amount=3]");
  const { name, text } = await downloadOn(page, () => press(tableOf(page), "Export"));
  await runCommand(page, "[sheet: op=restore pool=nerve amount=3]");
  await waitForMeter(page, "Nerve", "4/4");
  await choose(page, "Import", name, Buffer.from(text));
  await waitForMeter(page, "Nerve", "1/4");
  assert.equal(await tableOf(page).getByRole("textbox", { name: "Rename" }).inputValue(), `${JSON.parse(text).name} 2`);
});

pageTest("a saved table whose ruleset is no longer valid opens, says what is off, and plays", async (page) => {
  const saved = JSON.parse(readFileSync("tests/fixtures/save-v2.json", "utf8"));
  const ruleset = saved.ruleset.replace('"coverage"', '"colour": 1, "coverage"');
  await choose(page, "Restore", "old.json", Buffer.from(JSON.stringify({ ...saved, ruleset })));
  await waitForText(tableOf(page).locator(".switched-off"), /switched off.*\/colour/s);
  await runCommand(page, "[sheet: op=spend pool=breath amount=1]");
  await reload(page);
  await waitForText(tableOf(page).locator(".switched-off"), /\/colour/);
  const meter = await meterOf(page, "Breath").getAttribute("aria-valuetext");
  await press(page, "START");
  await pasteRuleset(page, readFileSync("tests/fixtures/catalogs.json", "utf8"));
  await tableOf(page).locator(".switched-off").waitFor({ state: "detached" });
  await waitForMeter(page, "Breath", meter);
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
