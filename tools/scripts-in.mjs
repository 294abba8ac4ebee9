import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

/**
 * @param {string} folder Relative to the checkout.
 * @param {string} ending
 * @returns {string[]}
 */
export function scriptsIn(folder, ending) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join(folder, name));
}
