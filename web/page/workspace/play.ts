// Whatever is done in play goes through here, so that it shows in the console and can be undone.
import { batch, computed, signal, untracked } from "@preact/signals";
import type { Acted, Core } from "../../api/core.js";
import type { Build, Table } from "../../api/index.js";
import { entries, type Entry, log, type Outcome, type Undo } from "./log.js";
import { changeTable, core, table, watchTable } from "./state.js";

/** The entry of the last thing done on a sheet, and the table that it was done at. */
export const lastPlay = signal<{ entry: Entry; table: Table } | null>(null);

/** A message with several swipes is more than one step, so it is left to the history's own buttons. */
const newestStep = computed(() => {
  const [message] = watchTable().history(-1);
  return message?.swipes.length === 1 ? `${message.index} ${message.swipes[0]?.text}` : null;
});

export function loadedCore(): Core {
  if (!core.value) throw new Error("The module has not loaded.");
  return core.value;
}

function undoWhile(holds: () => boolean, revert: (current: Table) => void): Undo {
  const [madeAt, done] = [table.peek(), signal(false)];
  const possible = (): boolean => !done.value && table.value === madeAt && holds();
  return { done, possible, run: () => (done.value = possible() && changeTable(revert)) };
}

/** For the message that has just been added to history, once the table's change is announced. */
export function undoOfNewestStep(): Undo {
  const step = newestStep.peek();
  return undoWhile(
    () => newestStep.value === step,
    (current) => current.deleteMessage(),
  );
}

function play(change: (current: Table) => [input: string, outcome: Outcome], undoFor: () => Undo): boolean {
  return batch(() => {
    let made: [string, Outcome] | undefined;
    if (!changeTable((current) => (made = change(current))) || !made) return false;
    lastPlay.value = { entry: log(...made, undoFor()), table: untracked(watchTable) };
    return true;
  });
}

/** Does what a button asks. Tells whether the table accepted all of it. */
export function playCommand(act: (current: Table) => Acted): boolean {
  let accepted = false;
  play((current) => {
    const { input, reply } = act(current);
    accepted = reply.details.every(({ refused }) => !refused);
    return [input, { kind: "reply", reply }];
  }, undoOfNewestStep);
  return accepted;
}

/** For what no tag does. The change must add one message to history. */
export function playChange(summary: string, change: (current: Table) => void): boolean {
  return play((current) => {
    change(current);
    return [summary, { kind: "change" }];
  }, undoOfNewestStep);
}

/** Unlike `setBuild`, it lets what the player has left alone go on following its default. */
export function editBuild(current: Table, who: number, build: Build): void {
  current.setBuild(who, loadedCore().sheetAfterEdit(current, who, build));
}

/** For an edit of a build, which stands outside history. It can be undone until the build is edited again. */
export function playEdit(summary: string, who: number, edited: () => Build): boolean {
  const sheetNow = (current: Table): string | undefined =>
    who < current.characters().length ? current.exportSheet(who) : undefined;
  const madeAt = untracked(watchTable);
  const before = loadedCore().sheetAfterEdit(madeAt, who, madeAt.build(who));
  return play(
    (current) => {
      editBuild(current, who, edited());
      return [summary, { kind: "change" }];
    },
    () => {
      const after = sheetNow(untracked(watchTable));
      return undoWhile(
        () => sheetNow(watchTable()) === after,
        (current) => current.setBuild(who, before),
      );
    },
  );
}

const newestUndo = (): Undo | undefined => entries.value.findLast(({ undo }) => undo?.possible())?.undo;

export const canUndo = (): boolean => newestStep.value !== null || newestUndo() !== undefined;

/** History outlasts the console, which a reload or Clear empties. */
export function undoNewest(): void {
  (newestUndo() ?? undoOfNewestStep()).run();
}
