// The files that a release wrote, and what it reported for them.
import { readFileSync } from "node:fs";

export const released = (name) => readFileSync(`tests/fixtures/released/${name}`, "utf8");

/** That release left a scaled cell behind after `advance`. Borys is at level 5, where Spark's table gives 2d6. */
const withScaledCellPutRight = (key, value) =>
  value?.fields?.level === 5 && value.lists?.spells
    ? {
        ...value,
        lists: {
          ...value.lists,
          spells: value.lists.spells.map((row) => (row.name === "Spark" ? { ...row, power: "2d6" } : row)),
        },
      }
    : value;

export const reported = JSON.parse(released("reported.json"), withScaledCellPutRight);

/** Only the parts of `actual` that `expected` has too, since a later release may report more. Lists keep their length. */
export function partsIn(expected, actual) {
  if (!expected || !actual || typeof expected !== "object" || typeof actual !== "object") return actual;
  if (Array.isArray(actual)) return actual.map((item, at) => partsIn(expected[at], item));
  return Object.fromEntries(Object.keys(expected).map((key) => [key, partsIn(expected[key], actual[key])]));
}

/** Restores a saved table and describes it as `reported.json` does. It also finishes the draft and rolls once. */
export function reportOn(api, saved) {
  const table = api.restoreTable(saved);
  const builder = table.builder("$new");
  const report = {
    layers: table.layers(),
    state: table.state(),
    history: table.history(),
    bags: table.characters().map((_, who) => table.bag(who).items),
    draft: builder?.draft ? builder.sheet.name : null,
    built: null,
  };
  if (report.draft) {
    table.finishBuilder("$new");
    report.built = table.state().characters.at(-1);
  }
  const { skill } = table.checkMenu(0).subjects[0].request;
  report.nextRoll = table.apply(`[skill_check: skill="${skill}" dc="2"]`).details[0].roll.dice.map(({ face }) => face);
  table.dispose();
  return report;
}
