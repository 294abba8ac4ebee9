import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";

const userCache =
  process.env.XDG_CACHE_HOME || join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");

/**
 * A place in the user's cache folder. It is named after what it holds, so a new pin gets a new place.
 * @param {string} name
 * @param {string[]} contents
 * @returns {string}
 */
export function cachePath(name, contents) {
  const digest = createHash("sha256").update(contents.join("\n")).digest("hex").slice(0, 8);
  return join(userCache, "bombowa", `${name}-${digest}`);
}
