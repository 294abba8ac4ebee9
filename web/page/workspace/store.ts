// Where works are kept: the browser's storage and, for what it will not take, this visit's memory.
import { signal } from "@preact/signals";
import { messageOf } from "../widgets/notice.js";
import { readWork, type Work } from "./work.js";

export type Stored = { id: string; text: string } & ({ work: Work } | { work?: never; damage: string });
export type StorageFault = "full" | "blocked";

const prefix = "bombowa.work.";
const latestKey = "bombowa.latest";
const inMemory = new Map<string, string>();

/** Why some work is in memory alone. */
export const storageFault = signal<StorageFault | null>(null);
/** Grows when the list of works may have changed. */
export const storeVersion = signal(0);

function guarded<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch (error) {
    storageFault.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    return undefined;
  }
}

export function textOf(id: string): string | null {
  return inMemory.get(id) ?? guarded(() => localStorage.getItem(prefix + id)) ?? null;
}

export function read(id: string): Stored | null {
  const text = textOf(id);
  if (text === null) return null;
  try {
    return { id, text, work: readWork(text) };
  } catch (error) {
    return { id, text, damage: messageOf(error) };
  }
}

/** The newest first. */
export function readAll(): Stored[] {
  const keys = guarded(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const all = [...new Set([...ids, ...inMemory.keys()])].flatMap((id) => read(id) ?? []);
  return all.sort((one, other) => (other.work?.savedAt ?? "").localeCompare(one.work?.savedAt ?? ""));
}

export function write(id: string, text: string): void {
  inMemory.set(id, text);
  storeWaiting();
}

export function remove(id: string): void {
  inMemory.delete(id);
  guarded(() => localStorage.removeItem(prefix + id));
  storeWaiting();
}

function storeWaiting(): void {
  for (const [id, text] of inMemory) {
    guarded(() => {
      localStorage.setItem(prefix + id, text);
      inMemory.delete(id);
    });
  }
  if (inMemory.size === 0 && storageFault.peek() === "full") storageFault.value = null;
  storeVersion.value = storeVersion.peek() + 1;
}

export function isOnlyInMemory(id: string): boolean {
  return inMemory.has(id);
}

export function holdsUnstoredWork(): boolean {
  return inMemory.size > 0;
}

/** This tab's work after a reload; in a new tab, the one that any tab had last. */
function latestId(): string | null {
  return guarded(() => sessionStorage.getItem(latestKey) ?? localStorage.getItem(latestKey)) ?? null;
}

export function setLatestId(id: string): void {
  // A reload must find the last work that did fit.
  if (isOnlyInMemory(id) && guarded(() => localStorage.getItem(prefix + id)) == null) return;
  guarded(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(latestKey, id)));
}

export function onWriteByAnotherTab(listener: (id: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    storeVersion.value++;
    if (key?.startsWith(prefix) && newValue !== null) listener(key.slice(prefix.length));
  });
}

const lastId = latestId();
/** What was open when the page was last left. */
export const workAtStart = lastId === null ? null : read(lastId);
