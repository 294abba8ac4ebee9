// Takes the README's picture from the built page.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fixSeeds, pageAddress, ready, viewport } from "../tests/browser/visit.mjs";
import { findBrowser, noBrowser } from "./browser.mjs";
import { fail, root } from "./process.mjs";

const browser = await chromium.launch({ executablePath: findBrowser() ?? fail(noBrowser) });
const page = await browser.newPage({ viewport });
await page.addInitScript(fixSeeds);
await page.clock.install();
await page.goto(pageAddress);
await ready(page);
await page.getByRole("combobox", { name: "Examples" }).selectOption("second-skin");

/** @param {string} text */
async function run(text) {
  await page.getByRole("textbox", { name: "Command" }).fill(text);
  await page.keyboard.press("Enter");
}

await run('[sheet: op=damage track=wounds kind=gash amount=2] [sheet: op=state state=form value="beast"]');
await run('[skill_check: skill="Rend" difficulty="Grim"]');
await page.clock.pauseAt(Date.now() + 60_000);
await page.getByRole("button", { name: "START" }).click();
await page.keyboard.down("ArrowUp");
await page.clock.runFor(2500);
await page.keyboard.up("ArrowUp");
await page.clock.runFor(900);
await page.keyboard.down("KeyS");
await page.keyboard.press("ArrowRight");
await page.clock.runFor(300);
await page.screenshot({ path: join(root, "docs/screenshot.png") });
await browser.close();
