import type { DocumentName } from "../../api/core.js";
import { changeAndTell } from "./undo.js";
import type { Work } from "./work.js";

/** Renames an id in both documents as one undo step, which also covers the table. */
export function renameInWork(work: Work, texts: Record<DocumentName, string>, newName: string, message: string): void {
  changeAndTell(work, "rename", message, {
    texts,
    // Runs while the table is still under the old ruleset. What it changes is undone together with the texts.
    table: () => {},
    keep: { reason: "rename", subject: newName },
  });
}
