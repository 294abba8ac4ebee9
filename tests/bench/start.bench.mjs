// How long after the page is opened from disk START works, in a browser that has never seen it.
import { pageAddress, viewport } from "../browser/visit.mjs";
import { launchBrowser, median } from "./in-browser.mjs";
import { milliseconds, report } from "./measure.mjs";

const budget = 1000;

/** An init script: `window.startsAt` resolves to the time since navigation began. */
function watchStart() {
  window.startsAt = new Promise((resolve) => {
    const isStart = ({ textContent }) => textContent === "START";
    new MutationObserver(() => {
      if ([...document.querySelectorAll("button:enabled")].some(isStart)) resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  });
}

const times = [];
for (let visit = 0; visit < 7; visit++) {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watchStart);
  await page.goto(pageAddress);
  times.push(await page.evaluate(() => window.startsAt));
  await browser.close();
}
const spread = `${milliseconds(median(times))}; slowest ${milliseconds(Math.max(...times))}`;
report(`START enabled: share of ${milliseconds(budget)}`, median(times) / budget, spread, { atMost: 1 });
