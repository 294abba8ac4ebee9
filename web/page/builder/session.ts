// Which wizard is open. The answers are in the table, so closing it loses nothing.
import { signal } from "@preact/signals";
import type { BuilderAnswer, Table } from "../../api/index.js";
import { attempt } from "../widgets/notice.js";
import { loadedCore } from "../workspace/play.js";
import { changeTable, table, watchTable } from "../workspace/state.js";

export type Subject = number | "$new" | "$party";

const open = signal<{ who: Subject; table: Table } | null>(null);
/** By subject, the step on show: its id, or `summary`. */
export const shownSteps = signal<Partial<Record<Subject, string>>>({});
/** No step's id can start with "$". */
export const summary = "$summary";
/** Whose button takes the keyboard when it is next drawn. */
export const returnFocusTo = signal<Subject | null>(null);

export function statusOf(who: Subject): "none" | "ready" | "draft" {
  return loadedCore().builderStatus(watchTable(), who);
}

export function openSubject(): Subject | null {
  const now = open.value;
  return now && now.table === table.value && statusOf(now.who) !== "none" ? now.who : null;
}

export function openWizard(who: Subject): void {
  open.value = { who, table: watchTable() };
}

export function closeWizard(): void {
  returnFocusTo.value = open.value?.who ?? null;
  open.value = null;
}

export function showStep(who: Subject, step: string | undefined): void {
  // As an attempt, it takes away the refusal that the last step left on show.
  attempt(() => (shownSteps.value = { ...shownSteps.value, [who]: step }));
}

export function answer(given: BuilderAnswer): void {
  const who = open.value?.who;
  if (who === undefined) return;
  changeTable((current) => {
    const refusal = current.answerBuilder(who, given);
    if (refusal) throw new Error(refusal.message);
  });
}
