// A page that is closing cannot wait for IndexedDB. It leaves what is unwritten in localStorage, which takes it at once,
// and the next visit finishes the write. Works that the first release kept in localStorage move in the same way.
import { type Splice, spliceBetween, spliced } from "../base/splice.js";
import { orNothing } from "../base/web-storage.js";
import type { Database, Hashes } from "./database.js";
import { Slot } from "./slot.js";
import type { Version } from "./versions.js";
import { words } from "./wording.js";
import { type Content, readWork, type Summary, type WorkFile } from "./work-file.js";

const [journalPrefix, oldWorkPrefix] = ["bombowa.journal.", "bombowa.work."];
const journalVersion = 1;

/** Each part as a change to the same part of the journal's `base`. */
type Patched<Rest> = Rest & { patches: Record<string, Splice> };

interface Journal extends Pick<Slot, "id" | "createdAt" | "deletedAt" | "changesBin" | "seen"> {
  format: "bombowa-journal";
  version: number;
  /** Texts in the database. With none, the patches hold the whole texts. */
  base: Hashes;
  work: Patched<Summary>;
  versions: Patched<Version>[];
}

/** An entry of localStorage that holds a work. */
export interface Leftover {
  key: string;
  text: string;
}

const keys = (): string[] => orNothing(() => Object.keys(localStorage)) ?? [];

export const isOldWork = ({ key }: Leftover): boolean => key.startsWith(oldWorkPrefix);
export const oldWorkKey = (id: string): string => oldWorkPrefix + id;
export const hasJournal = (id: string): boolean => keys().some((key) => key.startsWith(journalPrefix + id));

/** Journals come first, since they are newer than any work of the first release. */
export function leftovers(): Leftover[] {
  return [journalPrefix, oldWorkPrefix]
    .flatMap((prefix) => keys().filter((key) => key.startsWith(prefix)))
    .map((key) => ({ key, text: localStorage.getItem(key) ?? "" }));
}

/** Removes the entry, unless another tab has written something else there. */
export function removeLeftover({ key, text }: Leftover): void {
  orNothing(() => localStorage.getItem(key) === text && localStorage.removeItem(key));
}

function journalText(slot: Slot, base: NonNullable<Slot["stored"]>): string {
  const patched = <File extends WorkFile>({ content, ...rest }: File): Patched<Omit<File, "content">> => {
    const patches = Object.entries(content).map(
      ([part, text]) => [part, spliceBetween(base.content[part] ?? "", text)] as const,
    );
    return { ...rest, patches: Object.fromEntries(patches) };
  };
  const { id, createdAt, deletedAt, changesBin, seen } = slot;
  return JSON.stringify({
    ...{ format: "bombowa-journal", version: journalVersion, id, createdAt, deletedAt, changesBin, seen },
    ...{ base: base.parts, work: patched(slot.work), versions: slot.versions.map(patched) },
  } satisfies Journal);
}

/** Writes the whole texts if they fit, and otherwise only the changes. Gives nothing when neither fits. */
export function writeJournal(slot: Slot): Leftover | undefined {
  const key = `${journalPrefix}${slot.id}.${crypto.randomUUID()}`;
  const against = (base: NonNullable<Slot["stored"]>): Leftover | undefined =>
    orNothing(() => {
      const text = journalText(slot, base);
      localStorage.setItem(key, text);
      return { key, text };
    });
  // Once another tab has changed the work, the texts that this one read may be gone.
  const base = slot.otherTab.peek() ? null : slot.stored;
  return against({ content: {}, parts: {} }) ?? (base ? against(base) : undefined);
}

async function readJournal(text: string, database: Database | null): Promise<Slot> {
  const journal = orNothing(() => JSON.parse(text) as Journal);
  if (!journal) throw new Error(words.notJson);
  if (journal.version !== journalVersion) throw new Error(words.newer(journal.version));
  if (!database && Object.keys(journal.base).length > 0) throw new Error(words.needsDatabase);
  const base: Content = (await database?.contentOf(journal.id, journal.base)) ?? {};
  const whole = <Rest>({ patches, ...rest }: Patched<Rest>): Omit<Patched<Rest>, "patches"> & { content: Content } => {
    const texts = Object.entries(patches).map(([part, patch]) => [part, spliced(base[part] ?? "", patch)] as const);
    return { ...rest, content: Object.fromEntries(texts) };
  };
  const { createdAt, deletedAt, changesBin, seen } = journal;
  const versions = journal.versions.map(whole<Version>);
  return Object.assign(new Slot(whole(journal.work), journal.id), { createdAt, deletedAt, changesBin, seen, versions });
}

/** Throws an Error that names the cause when the entry is damaged. */
export async function readLeftover(leftover: Leftover, database: Database | null): Promise<Slot> {
  if (!isOldWork(leftover)) return readJournal(leftover.text, database);
  const work = readWork(leftover.text);
  return Object.assign(new Slot(work, leftover.key.slice(oldWorkPrefix.length)), { createdAt: work.savedAt });
}
