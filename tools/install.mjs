// Installs the npm packages of a folder (the checkout by default), unless they are newer than its lock file.
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { announce, root, run } from "./process.mjs";

const folder = resolve(root, process.argv[2] ?? ".");

/** @param {string} file */
const modified = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  announce("Installing npm packages");
  // As part of `npm pack --dry-run` or `npm install --global`, this call would inherit those settings.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-global", "--no-dry-run"], { cwd: folder });
}
