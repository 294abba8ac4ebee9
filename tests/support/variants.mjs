import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");

/** A fixture's text after a change to its parsed form. */
export function variantOf(name, change) {
  const rules = JSON.parse(fixture(name));
  change(rules);
  return JSON.stringify(rules, null, 2);
}
