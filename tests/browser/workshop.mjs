// Finds the parts of the editor and the table.
import { readFileSync } from "node:fs";
import { downloadOn } from "./visit.mjs";

export const classic = readFileSync("ruleset/examples/classic.json", "utf8");

export const verdictOf = (page) => page.getByRole("status", { name: "Verdict" });
export const tableOf = (page) => page.getByRole("region", { name: "Table", exact: true });
export const meterOf = (page, name) => tableOf(page).getByRole("meter", { name, exact: true });

export const pickExample = (page, id) => page.getByRole("combobox", { name: "Examples" }).selectOption(id);
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export const waitForText = (locator, pattern) => locator.filter({ hasText: pattern }).first().waitFor();

/** Waits until a pool or track reads such as "2/3". */
export const waitForMeter = (page, name, text) =>
  meterOf(page, name)
    .and(page.locator(`[aria-valuetext="${text}"]`))
    .waitFor();

export const worksOf = (page) => page.getByRole("dialog", { name: "Your work" });

export const noticeOf = (page) => page.locator(".notice:visible");

export async function openWorks(page, tab) {
  await page.getByRole("button", { name: /^Your work/ }).click();
  if (tab) await openTab(page, tab);
}

export async function switchTo(page, name) {
  await openWorks(page);
  await press(page, `Open: ${name}`);
  await worksOf(page).waitFor({ state: "detached" });
}

/** The names in the open list of works, versions or deleted things, once it has that many. */
export async function listedNames(page, count) {
  const names = worksOf(page).locator("li b");
  await names.nth(count - 1).waitFor();
  await names.nth(count).waitFor({ state: "detached" });
  return names.allTextContents();
}

/** Types into a number box and commits it. */
export async function enterNumber(scope, name, text) {
  const box = scope.getByRole("spinbutton", { name });
  await box.fill(text);
  await box.press("Enter");
}

export async function exportOpenWork(page) {
  await openWorks(page);
  const button = worksOf(page)
    .locator('[aria-current="true"]')
    .getByRole("button", { name: /^Export/ });
  const { text } = await downloadOn(page, () => button.click());
  await page.keyboard.press("Escape");
  return JSON.parse(text);
}
