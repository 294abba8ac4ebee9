// What tests, benchmarks and the README's picture all need of the built page.
import { readFile } from "node:fs/promises";

export const pageAddress = new URL("../../dist/index.html", import.meta.url).href;
export const viewport = { width: 1366, height: 768 };

/** An init script. It opens no storage itself: that early in a load, the browser may not be ready to keep what follows. */
export function preferAllPanes() {
  const { getItem } = Storage.prototype;
  /** @param {string} key */
  Storage.prototype.getItem = function (key) {
    return getItem.call(this, key) ?? (key === "bombowa.preference.view" ? "All" : null);
  };
}

/** An init script. The page takes its seeds from here, so goblins and dice are the same in every run. */
export function fixSeeds() {
  Math.random = () => 0.25;
}

/** @param {import("playwright-core").Page} page */
export const ready = (page) => page.locator("button:enabled", { hasText: /^START$/ }).waitFor();

/**
 * The file that `start` makes the page download.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<void>} start
 */
export async function downloadOn(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}
