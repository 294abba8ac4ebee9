// A keystroke in a ruleset of nearly 512 KB with 800 derived values, in the real page: how long until the verdict and
// the sheet show it, against one bare validate in the same page.
import { chromium } from "playwright-core";
import { findBrowser, noBrowser } from "../../tools/browser.mjs";
import { cursorAfter, openFile } from "../browser/editing.mjs";
import { largeRuleset } from "../support/large-ruleset.mjs";
import { kibibytes, milliseconds, report } from "./measure.mjs";

const executablePath = findBrowser();
if (!executablePath) {
  console.log(noBrowser);
  process.exit();
}

// A line for each derived value.
const text = largeRuleset().replaceAll('{"id":"derived_', '\n{"id":"derived_').replace('{"const":1}', '{"const":7}');

/** In the page: `window.drawn` resolves once the selector's part has changed and the next frame is out. */
function watch(selector) {
  window.drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    observer.observe(document.querySelector(selector), { subtree: true, childList: true, characterData: true });
  });
}

/** In milliseconds: what still feels smooth. */
const budget = 50;

const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.addInitScript(() => (localStorage["bombowa.preference.view"] = "All"));
await page.goto(new URL("../../dist/index.html", import.meta.url).href);
await page.locator("button:enabled", { hasText: /^START$/ }).waitFor();
await openFile(page, "large.json", text);
await page.getByText("Derived value 0").first().waitFor();

// Autosave and the help at the cursor wait for a pause in the typing, which a busy machine would put between any two keys.
await page.evaluate(() => {
  const schedule = window.setTimeout;
  window.setTimeout = (work, delay = 0) => schedule(work, delay < 250 ? delay : 1e6);
});

const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

/** The median CPU time of the page's thread, layout and painting included, which a busy machine does not stretch. */
async function cpuTime(prepare, work) {
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  const times = [];
  for (let turn = 0; turn < 21; turn++) {
    await prepare();
    const start = await spent();
    await work(turn);
    times.push((await spent()) - start);
  }
  return median(times);
}

const keystroke = (selector, key) =>
  cpuTime(
    () => page.evaluate(watch, selector),
    async (turn) => {
      await page.keyboard.press(turn % 2 === 0 ? key : "Backspace");
      await page.evaluate(() => window.drawn);
    },
  ).finally(() => page.keyboard.press("Backspace"));

await cursorAfter(page, '"const":7');
const toSheet = await keystroke(".table-pane", "3");
await cursorAfter(page, '{"derived":"derived_0');
const toDiagnostics = await keystroke(".verdict", "X");
await page.evaluate((whole) => (window.whole = whole), text);
const bare = await cpuTime(
  () => {},
  () => page.evaluate(() => window.bombowa.validate(window.whole).valid),
);
await browser.close();

for (const [what, time] of Object.entries({ sheet: toSheet, diagnostics: toDiagnostics })) {
  const title = `a keystroke drawn in the ${what}, ${kibibytes(text.length)}`;
  report(`${title}: share of ${milliseconds(budget)}`, time / budget, milliseconds(time), { atMost: 1 });
  report(`${title}: times the time of validate`, time / bare, milliseconds(time, bare));
}
