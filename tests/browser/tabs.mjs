// Browser tabs for tests. A new browser context costs several times as much CPU time as loading the page, so the tests
// of one file share a tab, which is emptied after each.
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser } from "../../tools/browser.mjs";
import { viewport as usualViewport } from "./visit.mjs";

export const executablePath = findBrowser();
/** A file on disk, so that it shares the page's storage. */
export const blankAddress = new URL("blank.html", import.meta.url).href;

/** A test ends before optimised code would pay for the time spent on compiling it. */
const withoutOptimisers = "--js-flags=--liftoff-only --no-opt --no-maglev";

let browser;
let spare;
after(async () => (await browser)?.close());

async function newTab(contextOptions) {
  browser ??= chromium.launch({ executablePath, args: [withoutOptimisers] });
  const page = await (await (await browser).newContext(contextOptions)).newPage();
  const heldKeys = new Set();
  const down = page.keyboard.down.bind(page.keyboard);
  page.keyboard.down = (key) => heldKeys.add(key) && down(key);
  return { page, heldKeys };
}

async function empty({ page, heldKeys }) {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.goto(blankAddress);
  for (const key of heldKeys) await page.keyboard.up(key);
  heldKeys.clear();
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    localStorage.clear();
    sessionStorage.clear();
    for (const { name } of await indexedDB.databases()) {
      await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    }
  });
}

/** Runs `use(page)` in a tab with empty storage. Options are those of Playwright's newContext. */
export async function withTab(options, use) {
  const { viewport = usualViewport, colorScheme = "light", reducedMotion = "no-preference", ...fixed } = options;
  // The other options cannot be changed once a context is open.
  const isShared = Object.keys(fixed).length === 0;
  const tab = (isShared && spare) || (await newTab({ viewport, ...fixed }));
  if (isShared) spare = undefined;
  try {
    await tab.page.setViewportSize(viewport);
    await tab.page.emulateMedia({ colorScheme, reducedMotion });
    await use(tab.page);
    if (isShared) spare = await empty(tab).then(() => tab);
  } finally {
    if (spare !== tab) await tab.page.context().close();
  }
}
