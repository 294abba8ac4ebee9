// What the benchmarks of the page share.
import { chromium } from "playwright-core";
import { findBrowser, noBrowser } from "../../tools/browser.mjs";

/** Launches the browser, or ends the run if there is none. */
export function launchBrowser() {
  const executablePath = findBrowser();
  if (executablePath) return chromium.launch({ executablePath });
  console.log(noBrowser);
  process.exit();
}

export const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];
