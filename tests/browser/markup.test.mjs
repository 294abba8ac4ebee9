// Walks the page under each example, with markup in every label, name and description.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { consoleLogOf, dropFiles, pageTest, pasteRuleset, runCommand } from "./harness.mjs";
import { tableOf, verdictOf, waitForText } from "./workshop.mjs";

/** Short enough for the shortest label. The page itself has no such element. */
const markup = "<xmp>&lt;";

function withMarkup(text) {
  const prose = ["label", "summary", "text", "description", "checkGuidance", "sheetGuidance"];
  const marked = JSON.parse(text, (key, value) =>
    prose.includes(key) && typeof value === "string" && !/^[a-z_]+$/.test(value) ? markup + value.slice(0, 6) : value,
  );
  return JSON.stringify({ ...marked, name: markup });
}

const watchForElements = () => {
  window.madeFromText = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element);
    const made = added.filter((element) => element.matches("xmp, :has(xmp)"));
    window.madeFromText.push(...made.map((element) => element.outerHTML.slice(0, 200)));
  }).observe(document, { childList: true, subtree: true });
};

/** Presses one button of each kind in a part of the page, and each tab that this shows, and closes what opens. */
const pressEachKind = (part) =>
  part.evaluate(async (root) => {
    const drawn = () => new Promise((resolve) => setTimeout(resolve));
    const pressed = new Set();
    const kindOf = (button) =>
      button.role === "tab" ? button.textContent : button.parentElement.className + button.className;
    const unpressed = () =>
      [...root.querySelectorAll("button:enabled, summary")].filter((each) => !pressed.has(kindOf(each)));
    for (let buttons = unpressed(); buttons.length > 0; buttons = unpressed()) {
      const button = buttons.findLast((each) => each.role !== "tab") ?? buttons[0];
      pressed.add(kindOf(button));
      button.click();
      await drawn();
    }
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    return pressed.size;
  });

for (const example of ["adventure", "heist", "horror"]) {
  pageTest(
    `markup in the labels of ${example} stays text`,
    async (page) => {
      const text = withMarkup(readFileSync(`ruleset/examples/${example}.json`, "utf8"));
      await pasteRuleset(page, text);
      await waitForText(tableOf(page), markup);

      await runCommand(page, `${markup} [clock: name="${markup}" size="4"] [skill_check: skill="${markup}" dc="2"]`);
      await runCommand(page, `scoreboard objectives add n dummy "${markup}"`);
      await runCommand(page, `scoreboard players set ${markup} n 1\nscoreboard objectives setdisplay sidebar n`);
      await dropFiles(page.locator("body"), { [`${markup}.mcfunction`]: markup });
      await waitForText(consoleLogOf(page), `no command "${markup}"`);

      await page.getByRole("button", { name: "START" }).click();
      await waitForText(page.getByRole("region", { name: "Game", exact: true }), markup);
      await page.keyboard.press("Escape");
      assert.ok((await pressEachKind(tableOf(page))) > 10);

      await pasteRuleset(page, text.replace("{", `{"${markup}":1,`));
      await waitForText(verdictOf(page), /1/);
      await page.getByText(`Unknown key "${markup}"`).first().waitFor();
      assert.deepEqual(await page.evaluate(() => window.madeFromText), []);
    },
    { beforeLoad: watchForElements },
  );
}
