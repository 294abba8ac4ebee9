// Finds the words of the page that do not follow its language, by reading the page as it stands in each.
import { readdirSync, readFileSync } from "node:fs";

/** Spelt alike in both languages, or names. */
const sameInPolish = [
  "Bombowa Obrona",
  "START",
  "Arena",
  "Prompt",
  "System",
  "Solo",
  "JSON",
  "Capability API",
  "Ctrl",
  "Shift",
  "Alt",
  "Enter",
];

/** Labels and names are the examples' own, and stay as their author wrote them. */
function wordsOfExamples() {
  const found = new Set();
  for (const name of readdirSync("ruleset/examples").filter((file) => file.endsWith(".json"))) {
    JSON.parse(readFileSync(`ruleset/examples/${name}`, "utf8"), (key, value) => {
      // Such as a clock's name. The format's own keys start in lower case.
      if (/^\p{Lu}/u.test(key)) found.add(key);
      if (typeof value === "string") found.add(value);
      return value;
    });
  }
  return found;
}

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const phrases = [...sameInPolish, ...wordsOfExamples()].filter((text) => /\p{L}/u.test(text));
const notOurs = new RegExp(
  `(?<!\\p{L})(${phrases
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join("|")})(?!\\p{L})`,
  "gu",
);

/** All that is seen or heard, but for code, and for the log and the notice, which keep the words that they were written in. */
function textsOnPage() {
  const skipped = "script, style, code, pre, kbd, textarea, [lang]:not(html), .cm-content, [role=log], .notice";
  return [...document.body.querySelectorAll("*")]
    .filter(
      (element) => !element.parentElement.closest(skipped) && (element.closest("select") ?? element).checkVisibility(),
    )
    .flatMap((element) => [
      ...["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
      ...[...element.childNodes]
        .filter((node) => node instanceof Text && !element.matches(skipped))
        .map(({ data }) => data),
    ]);
}

async function textsIn(page, language) {
  // Forced, since a dialog may cover the switch.
  await page.locator("select:has(option[lang=pl])").selectOption(language, { force: true });
  await page.locator(`html[lang=${language}]`).waitFor();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return new Set(await page.evaluate(textsOnPage));
}

/** The texts that are the same in Polish as in English, or hold a word that only English has. Ends in English. */
export async function englishLeftovers(page) {
  const [polish, english] = [await textsIn(page, "pl"), await textsIn(page, "en")];
  return [...polish].filter((text) => {
    const ours = text.replace(notOurs, " ");
    return english.has(text)
      ? /\p{L}{3}/u.test(ours)
      : /(?<!\p{L})(the|and|of|is|with|for|from|dice)(?!\p{L})/iu.test(ours);
  });
}
