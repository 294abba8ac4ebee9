// Changes that would lose a table, each with its way back.
import type { Bombowa, Table } from "../../api/index.js";
import type { TextFile } from "../widgets/files.js";
import { attempt, notify } from "../widgets/notice.js";
import { shelve } from "./autosave.js";
import { setTexts, textsNow } from "./documents.js";
import { api, arenaBeside, changeTable, lastValid, newTable, seat, table } from "./state.js";
import { words } from "./wording.js";

/** Under the ruleset as it is now, which may have been edited since. */
function seatSaved(bombowa: Bombowa, saved: string): void {
  const restored = bombowa.restoreTable(saved);
  if (lastValid.value) restored.setRuleset(lastValid.value.text);
  seat(bombowa, restored)?.dispose();
}

/** The way back is of no use once another table is in play. */
function offerUndo(message: string, undo: () => void): void {
  const changed = table.peek();
  notify(message, undo, () => table.value === changed);
}

/**
 * Puts another table in play, and offers the way back. With `arenaFor`, the table brings its ruleset into the editor,
 * beside the arena file that this gives for the ruleset's id.
 */
export function replaceTable(
  message: string,
  open: (bombowa: Bombowa) => Table,
  arenaFor?: (rulesetId: string | null) => string,
): void {
  const [bombowa, textsBefore] = [api.value, textsNow()];
  if (!bombowa) return;
  attempt(() => {
    const next = open(bombowa);
    if (arenaFor) shelve();
    const displaced = seat(bombowa, next);
    const saved = displaced?.save();
    displaced?.dispose();
    if (arenaFor) setTexts({ ruleset: next.ruleset(), arena: arenaFor(lastValid.value?.report.id ?? null) });
    offerUndo(message, () => {
      if (saved) seatSaved(bombowa, saved);
      if (arenaFor) setTexts(textsBefore);
    });
  });
}

export function restoreTable({ path, text }: TextFile): void {
  replaceTable(words.restored(path), (bombowa) => bombowa.restoreTable(text), arenaBeside);
}

export function resetTable(): void {
  const ruleset = lastValid.value;
  if (ruleset) replaceTable(words.wasReset, (bombowa) => newTable(bombowa, ruleset.text, ruleset.report.id));
}

/** For a change that would otherwise lose something. */
export function changeTableWithUndo(message: string, change: (current: Table) => void, afterUndo?: () => void): void {
  const [bombowa, saved] = [api.value, table.value?.save()];
  if (!bombowa || !saved || !changeTable(change)) return;
  offerUndo(message, () => {
    seatSaved(bombowa, saved);
    afterUndo?.();
  });
}
