// What the page's panes share. All of it is null until the module has loaded.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Core } from "../../api/core.js";
import type { Arena, Bombowa, Report, Table } from "../../api/index.js";
import { language } from "../base/language.js";
import { attempt } from "../widgets/notice.js";
import { arenaText, rulesetText } from "./documents.js";
import { classic, examples } from "./examples.js";

export const core = signal<Core | null>(null);
export const api = signal<Bombowa | null>(null);

/** One for the page's life, so that its scoreboard outlasts rounds and rulesets. */
export const arena = signal<Arena | null>(null);
/** Grows when scores may have changed. */
export const boardVersion = signal(0);

/** On the text that is in the editor now. */
export const report = computed(() => {
  void language.value;
  return api.value?.validate(rulesetText.value) ?? null;
});
export const lastValid = signal<{ text: string; report: Report } | null>(null);
export const rulesetName = computed(() => lastValid.value?.report.name ?? "");

/** The game under the last valid ruleset. */
export const table = signal<Table | null>(null);
/** Grows when the table changes in place. */
export const tableVersion = signal(0);

/** The tables of rulesets that have left the editor, by id. Each comes back with its ruleset. */
const shelf = new Map<string | null, Table>();

/** Called while the table is still that of the ruleset which has just left the editor. */
export const beforeAnotherRuleset = new Set<() => void>();

/** What another pane last asked the editor to do. */
export const editorRequest = signal<{ kind: "revert" } | { kind: "show"; pointer: string } | null>(null);

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** The table, for a component that is drawn again when it changes. */
export function watchTable(): Table {
  void tableVersion.value;
  void language.value;
  if (!table.value) throw new Error("There is no table before the module has loaded.");
  return table.value;
}

export const chosenPlace = signal(0);

/** The place at the table of the character on show, or -1 when nobody is there. */
export function shownCharacter(): number {
  return Math.min(chosenPlace.value, watchTable().characters().length - 1);
}

/** Tells whether the change was made. A refusal is shown. */
export function changeTable(change: (current: Table) => void): boolean {
  const changed = attempt(() => change(untracked(watchTable)));
  tableVersion.value++;
  return changed;
}

/** With an example's ready characters, or one blank sheet. */
export function newTable(bombowa: Bombowa, text: string, id: string | null): Table {
  const { characters } = examples.find((example) => example.id === id) ?? classic;
  return bombowa.openTable(text, { characters, seed: randomSeed() });
}

/** Puts a table in play together with its ruleset. Returns the table that it displaces, if any, for disposing. */
function seatTable(next: Table, text: string, checked: Report): Table | undefined {
  const [previous, previousTable] = [lastValid.peek(), table.peek()];
  if (previous && previousTable) {
    shelf.get(previous.report.id)?.dispose();
    shelf.set(previous.report.id, previousTable);
  }
  const displaced = shelf.get(checked.id);
  shelf.delete(checked.id);
  batch(() => {
    table.value = next;
    lastValid.value = { text, report: checked };
  });
  return displaced;
}

/** Like seatTable(), but first validates the ruleset that the table holds. */
export function seat(bombowa: Bombowa, next: Table): Table | undefined {
  const text = next.ruleset();
  return seatTable(next, text, bombowa.validate(text));
}

/** An example's arena file leaves with its ruleset. One that the user wrote stays. */
export function arenaBeside(rulesetId: string | null): string {
  const owner = examples.find((example) => example.arena === arenaText.peek());
  return owner && owner.id !== rulesetId ? "" : arenaText.peek();
}

function followEditor(bombowa: Bombowa, text: string, checked: Report): void {
  const previous = lastValid.value;
  if (previous?.text === text) return;
  // Typing changes the id or the name, never both at once. Both differ only when another ruleset has come in.
  if (previous?.report.id === checked.id || previous?.report.name === checked.name) {
    lastValid.value = { text, report: checked };
    changeTable((current) => current.setRuleset(text));
    return;
  }
  if (previous) beforeAnotherRuleset.forEach((listener) => listener());
  arenaText.value = arenaBeside(checked.id);
  const shelved = shelf.get(checked.id);
  shelved?.setRuleset(text);
  seatTable(shelved ?? newTable(bombowa, text, checked.id), text, checked);
}

effect(() => {
  const [bombowa, text, checked] = [api.value, rulesetText.value, report.value];
  if (bombowa && checked?.valid) untracked(() => followEditor(bombowa, text, checked));
});
