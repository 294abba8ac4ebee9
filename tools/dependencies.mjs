// Finds which of the project's files a source includes or imports.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./process.mjs";

const includeRoots = ["ruleset", "engine", "game", "web", "tests", "."];

/** @param {string[]} candidates */
const firstThatExists = (candidates) => candidates.find((path) => existsSync(join(root, path))) ?? [];

/**
 * @param {string} file Relative to the checkout, as the results are.
 * @returns {string[]}
 */
export function filesUsedBy(file) {
  const text = readFileSync(join(root, file), "utf8");
  const includes = Array.from(text.matchAll(/^#include "(.*)"/gm), ([, name = ""]) =>
    firstThatExists([posix.dirname(file), ...includeRoots].map((folder) => posix.join(folder, name))),
  );
  const imports = Array.from(text.matchAll(/(?:from|import) "(\.[^"?]*)/g), ([, name = ""]) => {
    const path = posix.join(posix.dirname(file), name);
    return firstThatExists([path, path.replace(/\.js$/, ".ts"), path.replace(/\.js$/, ".tsx")]);
  });
  return [...includes, ...imports].flat();
}

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * @param {string[]} files
 * @returns {Set<string>} Those files, and all that they use, directly or not.
 */
export function withAllTheyUse(files) {
  const all = new Set(files);
  for (const file of all) {
    if (!known.has(file)) known.set(file, filesUsedBy(file));
    for (const used of known.get(file) ?? []) all.add(used);
  }
  return all;
}
