// Changes that would lose a table, each with its way back.
import type { Bombowa, Table } from "../../api/index.js";
import { rulesetText } from "../documents.js";
import { api, changeTable, lastValid, newTable, seat, table } from "../state.js";
import { shelve } from "../storage/autosave.js";
import type { TextFile } from "../widgets/files.js";
import { attempt, notify } from "../widgets/notice.js";
import { words } from "./wording.js";

/** Under the ruleset as it is now, which may have been edited since. */
function seatSaved(bombowa: Bombowa, saved: string): void {
  const restored = bombowa.restoreTable(saved);
  const now = lastValid.value;
  if (now?.report.id === bombowa.validate(restored.ruleset()).id) restored.setRuleset(now.text);
  seat(bombowa, restored)?.dispose();
}

/** Puts another table in play, and offers the way back to both the table and the text that were there. */
export function replaceTable(
  message: string,
  open: (bombowa: Bombowa) => Table,
  alsoText: boolean,
  alsoUndo?: () => void,
): void {
  const [bombowa, before, textBefore] = [api.value, table.value, rulesetText.value];
  if (!bombowa || !before) return;
  attempt(() => {
    const next = open(bombowa);
    if (alsoText) shelve();
    const displaced = seat(bombowa, next);
    const saved = displaced?.save();
    displaced?.dispose();
    if (alsoText) rulesetText.value = next.ruleset();
    notify(message, () => {
      if (saved) seatSaved(bombowa, saved);
      if (alsoText) rulesetText.value = textBefore;
      alsoUndo?.();
    });
  });
}

export function restoreTable({ path, text }: TextFile): void {
  replaceTable(words.restored(path), (bombowa) => bombowa.restoreTable(text), true);
}

export function resetTable(): void {
  const ruleset = lastValid.value;
  if (ruleset) replaceTable(words.wasReset, (bombowa) => newTable(bombowa, ruleset.text, ruleset.report.id), false);
}

/** For a change that would otherwise lose something. */
export function changeTableWithUndo(message: string, change: (current: Table) => void, afterUndo?: () => void): void {
  const [bombowa, saved] = [api.value, table.value?.save()];
  if (!bombowa || !saved || !changeTable(change)) return;
  notify(message, () => {
    seatSaved(bombowa, saved);
    afterUndo?.();
  });
}
