// A keystroke in a ruleset of nearly 512 KB with 800 derived values, in the real page: how long until the verdict and
// the sheet show it, against one bare validate in the same page.
import { chromium } from "playwright-core";
import { findBrowser, noBrowser } from "../../tools/browser.mjs";
import { openFile, selectText } from "../browser/editing.mjs";
import { rulesetText } from "./large-ruleset.mjs";

const executablePath = findBrowser();
if (!executablePath) {
  console.log(noBrowser);
  process.exit();
}

// One declaration a line, as an author would have it, and a note that fills the file to just under the limit.
const lines = rulesetText(1).replaceAll('{"id":', '\n    {"id":').replace('{"const":1}', '{"const":71}');
const text = lines.replace("{", `{"$comment":[${`"${"x".repeat(96)}",\n`.repeat((524_000 - lines.length) / 100)}""],`);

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
  const times = `${changed.toFixed(1)} ms, drawn after ${drawn.toFixed(1)} ms; validate ${bare.toFixed(1)} ms`;
  console.log(
    `keystroke ${what}, ${Math.round(text.length / 1024)} KB: ${(changed / bare).toFixed(1)} times validate (${times})`,
  );
}
