// Keeps the open work in storage, and never writes over what it has not seen.
import { batch, effect, signal } from "@preact/signals";
import type { Bombowa } from "../../api/index.js";
import { messageOf } from "../widgets/notice.js";
import { arenaText, rulesetText, setTexts, textsNow } from "./documents.js";
import { classic, examples } from "./examples.js";
import { api, beforeAnotherRuleset, newTable, report, rulesetName, seat, table, tableVersion } from "./state.js";
import * as store from "./store.js";
import { type Content, readWork, sameContent, type Work, workText } from "./work.js";

export type Trouble =
  | { kind: "damaged"; text: string; cause: string }
  /** `id` is where the other tab's version is. */
  | { kind: "other-tab"; id: string };

/** The place in storage of the open work, with what this tab last saw there. */
interface Slot {
  id: string;
  seen: string | null;
  content: Content | null;
}

const millisecondsOfQuiet = 400;
const newSlot = (): Slot => ({ id: crypto.randomUUID(), seen: null, content: null });

export const slot = signal(newSlot());
export const trouble = signal<Trouble | null>(null);

function contentNow(): Content {
  return { ...textsNow(), table: table.peek()?.save() ?? "" };
}

export function workNow(content = contentNow()): Work {
  const ownName = content.ruleset === rulesetText.peek() ? report.peek()?.name : null;
  return { ...content, name: ownName ?? rulesetName.peek(), savedAt: new Date().toISOString() };
}

function occupy(id: string, seen: string, content: Content): void {
  slot.value = { id, seen, content };
  store.setLatestId(id);
}

function save(content = contentNow()): void {
  const { id, seen, content: saved } = slot.peek();
  if (saved && sameContent(saved, content)) return;
  const twin = seen === null ? store.readAll().find(({ work }) => work && sameContent(work, content)) : undefined;
  if (twin) return occupy(twin.id, twin.text, content);

  const overtaken = ![seen, null].includes(store.textOf(id));
  if (overtaken) trouble.value = { kind: "other-tab", id };
  const [target, text] = [overtaken ? newSlot().id : id, workText(workNow(content))];
  store.write(target, text);
  occupy(target, text, content);
}

/** Two new tables differ in their dice alone. */
const withoutDice = (saved: string): string => JSON.stringify({ ...JSON.parse(saved), random: null });

/** An example that nothing has been done with is always to be had again. */
function isUntouched({ ruleset, arena, table: saved }: Content): boolean {
  const bombowa = api.peek();
  const example = examples.find(({ text }) => text === ruleset);
  if (!example || !bombowa || !saved || !examples.some((other) => other.arena === arena)) return false;
  const fresh = newTable(bombowa, ruleset, example.id);
  const same = withoutDice(fresh.save()) === withoutDice(saved);
  fresh.dispose();
  return same;
}

/** Leaves the open work in "Your work", so that whatever comes next is stored apart from it. */
export function shelve(content = contentNow()): void {
  if (isUntouched(content)) {
    const { id, seen } = slot.peek();
    if (store.textOf(id) === seen) store.remove(id);
  } else {
    save(content);
  }
  slot.value = newSlot();
}

/** The editor's text has gone by now, but the table still holds the last that was valid. */
function shelveDisplacedRuleset(): void {
  const current = table.peek();
  if (!current) return;
  const content = { ...contentNow(), ruleset: current.ruleset() };
  const shelved = store.readAll().some(({ id, work }) => id !== slot.peek().id && work?.table === content.table);
  if (!shelved) shelve(content);
}

/** The texts open even when the table does not. Returns why it did not. */
function putInPlay(bombowa: Bombowa, work: Work): string | null {
  return batch(() => {
    setTexts(work);
    try {
      seat(bombowa, bombowa.restoreTable(work.table))?.dispose();
      return null;
    } catch (error) {
      if (!table.peek()) seat(bombowa, newTable(bombowa, classic.text, classic.id));
      return messageOf(error);
    }
  });
}

/** A damaged one stays in storage as it is, and what can be read of it goes on in a slot of its own. */
function resume(bombowa: Bombowa, stored: store.Stored): void {
  const cause = stored.work ? putInPlay(bombowa, stored.work) : stored.damage;
  trouble.value = cause === null ? null : { kind: "damaged", text: stored.text, cause };
  if (cause === null) occupy(stored.id, stored.text, contentNow());
}

export function openWork(id: string): void {
  const [bombowa, stored] = [api.peek(), store.read(id)];
  if (!bombowa || !stored) return;
  shelve();
  resume(bombowa, stored);
}

/** Goes on with this tab's version, stored beside the other tab's. */
export function keepApart(): void {
  slot.value = newSlot();
  save();
  trouble.value = null;
}

export function resumeLastWork(bombowa: Bombowa): void {
  if (store.workAtStart) resume(bombowa, store.workAtStart);
}

export function openImportedWork(text: string): void {
  const work = readWork(text);
  const bombowa = api.peek();
  if (!bombowa) return;
  shelve();
  const cause = putInPlay(bombowa, work);
  trouble.value = cause === null ? null : { kind: "damaged", text, cause };
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Stores a change that is waiting for a pause in the typing. */
export function flushAutosave(): void {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  save();
}

/** Nothing is stored before the first change. */
export function startAutosave(): void {
  let started = false;
  effect(() => {
    void [rulesetText.value, arenaText.value, table.value, tableVersion.value];
    clearTimeout(timer);
    if (started) timer = setTimeout(flushAutosave, millisecondsOfQuiet);
    started = true;
  });

  document.addEventListener("visibilitychange", flushAutosave);
  addEventListener("beforeunload", (event) => {
    flushAutosave();
    if (store.holdsUnstoredWork()) event.preventDefault();
  });
  beforeAnotherRuleset.add(shelveDisplacedRuleset);
  store.onWriteByAnotherTab((id) => {
    if (id === slot.peek().id) trouble.value = { kind: "other-tab", id };
  });
}
