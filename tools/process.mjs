import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @param {string} message */
export function announce(message) {
  console.log(`\n== ${message}`);
}

/**
 * Ends the script with one message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program with its output on the terminal, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {boolean}
 */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${[program, ...args].join(" ")}`);
}

/**
 * What a program prints, or nothing when it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string | undefined}
 */
export function outputOf(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, ...options, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
