// Opens dist/index.html from disk in a real browser, as a user does.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser, noBrowser } from "../../tools/browser.mjs";
import { fixSeeds, pageAddress, preferAllPanes, ready, viewport } from "./visit.mjs";

export { ready };

const executablePath = findBrowser();
let browser;
after(async () => (await browser)?.close());

/**
 * A test on a freshly opened page, which also fails on any page error or network request.
 * Options are those of Playwright's newContext, and `beforeLoad(page)`, for such as `page.clock.install()`.
 * All panes are shown, unless it is a `firstVisit`. The body waits for START, unless the page never `starts`.
 */
export function pageTest(name, body, { beforeLoad, firstVisit, starts = true, ...contextOptions } = {}) {
  test(name, { timeout: 300_000, skip: !executablePath && noBrowser }, async (t) => {
    browser ??= chromium.launch({ executablePath });
    const context = await (await browser).newContext({ viewport, ...contextOptions });
    t.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);

    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(https?|wss?):/.test(request.url()) && faults.push(request.url()));

    await page.addInitScript(fixSeeds);
    if (!firstVisit) await context.addInitScript(preferAllPanes);
    await beforeLoad?.(page);
    await page.goto(pageAddress);
    try {
      if (starts) await ready(page);
      await body(page, t);
    } finally {
      if (faults.length > 0) t.diagnostic(faults.join("\n"));
    }
    assert.deepEqual(faults, []);
  });
}

export const editorOf = (page) => page.getByRole("textbox", { name: "Ruleset JSON" });
export const consoleLogOf = (page) => page.getByRole("log", { name: "Console" });

/** Replaces the editor's text through a paste event. */
export async function pasteRuleset(page, text) {
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await editorOf(page).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Enters a line or a whole reply in the console. */
export async function runCommand(page, text) {
  const input = page.getByRole("textbox", { name: "Command" });
  await input.fill(text);
  await input.press("Enter");
}

/** Drops files, given as { name: text }, on an element. */
export async function dropFiles(locator, files) {
  await locator.evaluate((target, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));
}
