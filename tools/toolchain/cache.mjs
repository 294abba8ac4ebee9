import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";

const userCache =
  process.env.XDG_CACHE_HOME || join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");

/** @param {string[]} contents */
export const digestOf = (contents) => createHash("sha256").update(contents.join("\n")).digest("hex");

/**
 * A place in the user's cache folder. It is named after what it holds, so a new pin gets a new place.
 * @param {string} name
 * @param {string[]} contents
 * @returns {string}
 */
export function cachePath(name, contents) {
  return join(userCache, "bombowa", `${name}-${digestOf(contents).slice(0, 8)}`);
}
