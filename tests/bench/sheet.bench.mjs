// What the page's sheet asks of the largest sheets: its view, an explanation, and a check among 2,000 rows.
import { readFileSync } from "node:fs";
import { load } from "../../dist/bombowa.mjs";
import { largeRuleset, numbered } from "../support/large-ruleset.mjs";
import { bestTimes, frame, milliseconds, repeated, report } from "./measure.mjs";

const api = await load();
const times = 20;
const each = async (jobs) =>
  (
    await bestTimes(
      7,
      jobs.map((job) => repeated(times, job)),
    )
  ).map((time) => time / times);

const large = api.openTable(largeRuleset(), { characters: [{ name: "Ada" }] });
const [view, explanation] = await each([() => large.sheet(), () => large.explain(0, { derived: "derived_799" })]);
report("the view of the largest sheet: frames", view / frame, milliseconds(view));
report("explaining the last of 800 chained values: frames", explanation / frame, milliseconds(explanation));

const ruleset = JSON.parse(readFileSync("tests/fixtures/every-control.json", "utf8"));
const [list] = ruleset.sheet.lists;
list.maxItems = 500;
list.checks = ["Strike", "Parry", "Throw", "Feint"].map((label) => ({
  ...list.checks[0],
  id: label.toLowerCase(),
  label,
}));
const tricks = numbered(500, (n) => ({ name: `Manoeuvre of the eel ${n}`, knack: 1 }));
const rows = api.openTable(JSON.stringify(ruleset), { characters: [{ name: "Ada", build: { lists: { tricks } } }] });
const check = (skill) => () => rows.apply(`[skill_check: skill="${skill}" dc="10"]`);
const [spelt, misspelt] = await each([
  check("Manoeuvre of the eel 499 (Feint)"),
  check("Manoeuvre of the eel 499 (Fient)"),
]);
report("a check among 2,000 rows: frames", spelt / frame, milliseconds(spelt));
report("the same, misspelt: frames", misspelt / frame, milliseconds(misspelt));
