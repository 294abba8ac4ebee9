// A piece of work as text. Autosave and export share this format.
import { words } from "./wording.js";

export interface Content {
  ruleset: string;
  arena: string;
  /** What `table.save()` wrote. It holds the last valid ruleset, which `ruleset` need not be. */
  table: string;
}

export interface Work extends Content {
  name: string;
  /** ISO 8601. */
  savedAt: string;
}

export const workFormat = "bombowa-work";
const version = 1;
const textKeys = ["name", "savedAt", "ruleset", "arena", "table"] as const;

export function sameContent(one: Content, other: Content): boolean {
  return one.ruleset === other.ruleset && one.arena === other.arena && one.table === other.table;
}

export function workText({ name, savedAt, ruleset, arena, table }: Work): string {
  return JSON.stringify({ format: workFormat, version, name, savedAt, ruleset, arena, table });
}

/** Throws an Error that names the cause. */
export function readWork(text: string): Work {
  let found: Record<string, unknown> | null;
  try {
    found = JSON.parse(text) as typeof found;
  } catch {
    throw new Error(words.notJson);
  }
  if (found?.format !== workFormat) throw new Error(words.lacks("format"));
  if (typeof found.version === "number" && found.version > version) throw new Error(words.newer(found.version));
  const lacking = found.version === version ? textKeys.find((key) => typeof found[key] !== "string") : "version";
  if (lacking) throw new Error(words.lacks(lacking));
  return found as unknown as Work;
}
