// A keystroke in a ruleset of nearly 512 KB with 800 derived values, in the real page: how long until the verdict and
// the sheet show it, against one bare validate in the same page.
import { chromium } from "playwright-core";
import { findBrowser, noBrowser } from "../../tools/browser.mjs";
import { openFile, selectText } from "../browser/editing.mjs";
import { largeRuleset } from "../support/large-ruleset.mjs";
import { kibibytes, milliseconds, report } from "./measure.mjs";

const executablePath = findBrowser();
if (!executablePath) {
  console.log(noBrowser);
  process.exit();
}

// A line for each derived value, as far as the limit leaves room.
const text = largeRuleset().replaceAll('{"id":"derived_', '\n{"id":"derived_').replace('{"const":1}', '{"const":71}');

/** In the page. Resolves with the times from the next key until the selector's part has changed, and has been drawn. */
function watch(selector) {
  window.measured = new Promise((resolve) => {
    let pressed;
    addEventListener("keydown", () => (pressed = performance.now()), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (pressed === undefined) return;
      observer.disconnect();
      const changed = performance.now() - pressed;
      requestAnimationFrame(() => setTimeout(() => resolve([changed, performance.now() - pressed])));
    });
    observer.observe(document.querySelector(selector), { subtree: true, childList: true, characterData: true });
  });
}

const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.addInitScript(() => (localStorage["bombowa.preference.view"] = "All"));
await page.goto(new URL("../../dist/index.html", import.meta.url).href);
await page.locator("button:enabled", { hasText: /^START$/ }).waitFor();
await openFile(page, "large.json", text);
await page.getByText("Derived value 0", { exact: true }).first().waitFor();

/** The medians, with the keys pressed in turn. */
async function measure(selector, keys) {
  const times = [];
  for (let turn = 0; turn < 40; turn++) {
    await page.evaluate(watch, selector);
    await page.keyboard.press(keys[turn % keys.length]);
    times.push(await page.evaluate(() => window.measured));
  }
  return [0, 1].map((column) => median(times.map((each) => each[column])));
}

await selectText(page, '"const":71');
await page.keyboard.press("ArrowRight");
const results = {
  "to the sheet": await measure(".table-pane", ["3", "Backspace"]),
  "to the diagnostics": await measure(".verdict", ["-", "Backspace"]),
};
const bare = await page.evaluate((whole) => {
  const times = Array.from({ length: 60 }, () => {
    const start = performance.now();
    window.bombowa.validate(whole);
    return performance.now() - start;
  });
  return times.sort((one, other) => one - other)[30];
}, text);
await browser.close();

for (const [what, [changed, drawn]] of Object.entries(results)) {
  const figures = `${milliseconds(changed, bare)}; drawn after ${milliseconds(drawn)}`;
  report(`a keystroke ${what}, ${kibibytes(text.length)}: times the time of validate`, changed / bare, figures);
}
