// Ways into the game's pane, for its tests.
import assert from "node:assert/strict";
import { openFile } from "./editing.mjs";

export const paneOf = (page) => page.getByRole("region", { name: "Game" });
export const startOf = (page) => page.getByRole("button", { name: "START", exact: true });
export const showing = (page, text) => paneOf(page).getByText(text, { exact: true }).waitFor();
export const counter = async (page, name) =>
  Number((await paneOf(page).textContent()).match(new RegExp(`${name} (\\d+)`))[1]);
/** It needs no frame, as a real click does. */
export const press = (page, name) => paneOf(page).getByRole("button", { name, exact: true }).dispatchEvent("click");

export async function frames(page, count) {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** From here on, frames happen when the function that it returns says. */
export async function takeOverFrames(page) {
  await page.evaluate(() => {
    const due = new Map();
    let [time, lastId] = [0, 1_000_000];
    window.requestAnimationFrame = (callback) => due.set(++lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => due.delete(id);
    window.runFrames = (count, hertz) => {
      for (let frame = 0; frame < count; frame++, time += 1000 / hertz) {
        for (const [id, callback] of [...due]) if (due.delete(id)) callback(time);
      }
    };
  });
  return (count, hertz = 60) => page.evaluate((given) => window.runFrames(...given), [count, hertz]);
}

/** After `takeOverFrames`: plays until the pane's text matches, without waiting for real time to pass. */
export async function playUntil(page, pattern) {
  const wasSeen = await paneOf(page).evaluate(async (pane, wanted) => {
    for (let frame = 0; frame < 2000 && !wanted.test(pane.textContent); frame++) {
      window.runFrames(1, 8);
      // Preact draws in a microtask.
      await Promise.resolve();
    }
    return wanted.test(pane.textContent);
  }, pattern);
  assert.ok(wasSeen, `The game never showed ${pattern}.`);
}

/** An init script. */
export function countDrawCalls() {
  window.drawCalls = 0;
  for (const name of ["drawArrays", "drawElements"]) {
    const draw = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...parameters) {
      window.drawCalls++;
      return draw.apply(this, parameters);
    };
  }
}

export const openArenaFile = (page, file) => openFile(page, "test.arena.json", JSON.stringify({ version: 1, ...file }));
export const openExample = (page, id) => page.getByRole("combobox", { name: "Examples" }).selectOption(id);
