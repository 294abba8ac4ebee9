// The works in IndexedDB. A record names its texts by hash, so a text is written once however many versions share it.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { isRoutine, newestFirst, surplus, type Version } from "./versions.js";
import { words } from "./wording.js";
import { type Content, sameParts, type Summary } from "./work-file.js";

/** The SHA-256 of each part of a work. */
export type Hashes = Readonly<Record<string, string>>;

export interface Hashed {
  size: number;
  parts: Hashes;
}

export interface WorkRecord extends Summary, Hashed {
  id: string;
  createdAt: string;
  /** Set while the work is in the bin. */
  deletedAt: string | null;
}

export interface VersionRecord extends Version, Hashed {
  work: string;
}

interface Schema extends DBSchema {
  works: { key: string; value: WorkRecord };
  versions: { key: string; value: VersionRecord; indexes: { work: string } };
  texts: { key: [work: string, hash: string]; value: string };
}

export interface Write {
  record: WorkRecord;
  /** The stored contents that the writer knows of. The first is the one that its changes began from. */
  seen: Hashes[];
  /** Moves the work into or out of the bin, even when its content is unchanged. */
  changesBin: boolean;
  versions: VersionRecord[];
  /** By hash, every text that the record and the versions name. */
  texts: Map<string, string>;
  /** Leaves unused texts in place, because a journal may refer to them. */
  keepsUnused: boolean;
}

const stores = ["works", "versions", "texts"] as const;
type Transaction = IDBPTransaction<Schema, typeof stores, "readwrite">;

const formatVersion = 1;
const textsOf = (work: string): IDBKeyRange => IDBKeyRange.bound([work], [work, []]);

export async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Deletes a work's texts that none of these records names. */
async function dropUnused(transaction: Transaction, work: string, users: (Hashed | undefined)[]): Promise<void> {
  const used = new Set(users.flatMap((user) => Object.values(user?.parts ?? {})));
  const texts = transaction.objectStore("texts");
  for (const key of await texts.getAllKeys(textsOf(work))) if (!used.has(key[1])) await texts.delete(key);
}

async function write(transaction: Transaction, wanted: Write): Promise<boolean> {
  const { record, seen } = wanted;
  const [works, versions] = [transaction.objectStore("works"), transaction.objectStore("versions")];
  const old = await works.get(record.id);
  const isChanged = !seen[0] || !sameParts(seen[0], record.parts);
  const mayReplace = !old || [record.parts, ...seen].some((parts) => sameParts(parts, old.parts));
  if (isChanged && !mayReplace) return false;

  const kept = await versions.index("work").getAll(record.id);
  // The old record's texts stay until the next write, since a journal that is written meanwhile refers to them.
  if (!wanted.keepsUnused) await dropUnused(transaction, record.id, [old, record, ...kept]);
  const texts = transaction.objectStore("texts");
  for (const [hash, text] of wanted.texts) {
    if (!(await texts.getKey([record.id, hash]))) await texts.put(text, [record.id, hash]);
  }
  for (const version of wanted.versions) {
    const [newest] = kept.sort(newestFirst);
    if (newest && isRoutine(version) && sameParts(newest.parts, version.parts)) continue;
    if (kept.every(({ id }) => id !== version.id)) kept.push(version);
    await versions.put(version);
  }
  for (const { id } of surplus(kept, Date.now())) await versions.delete(id);
  const deletedAt = old && !isChanged && !wanted.changesBin ? old.deletedAt : record.deletedAt;
  await works.put({ ...(old && !mayReplace ? old : record), deletedAt });
  return true;
}

export class Database {
  private constructor(private readonly connection: IDBPDatabase<Schema>) {}

  static async open(): Promise<Database> {
    const connection = await openDB<Schema>("bombowa", formatVersion, {
      upgrade(created) {
        created.createObjectStore("works", { keyPath: "id" });
        created.createObjectStore("versions", { keyPath: "id" }).createIndex("work", "work");
        created.createObjectStore("texts");
      },
      // Lets a newer release in another tab upgrade the database.
      blocking: () => connection.close(),
    });
    return new Database(connection);
  }

  works(): Promise<WorkRecord[]> {
    return this.connection.getAll("works");
  }

  versionsOf(work: string): Promise<VersionRecord[]> {
    return this.connection.getAllFromIndex("versions", "work", work);
  }

  async contentOf(work: string, parts: Hashes): Promise<Content> {
    const reading = Object.entries(parts).map(async ([part, hash]) => {
      const text = await this.connection.get("texts", [work, hash]);
      if (text === undefined) throw new Error(words.lacks(part));
      return [part, text] as const;
    });
    return Object.fromEntries(await Promise.all(reading));
  }

  /** Compares and writes in one transaction. Gives false, and writes nothing, if another tab has changed the work. */
  write(wanted: Write): Promise<boolean> {
    return this.#change((transaction) => write(transaction, wanted));
  }

  /** Deletes one version for good, or the whole work when no version is named. */
  erase(work: string, version?: string): Promise<void> {
    return this.#change(async (transaction) => {
      const [works, versions] = [transaction.objectStore("works"), transaction.objectStore("versions")];
      if (!version) await works.delete(work);
      for (const id of version ? [version] : await versions.index("work").getAllKeys(work)) await versions.delete(id);
      await dropUnused(transaction, work, [await works.get(work), ...(await versions.index("work").getAll(work))]);
    });
  }

  async #change<Result>(change: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const transaction = this.connection.transaction(stores, "readwrite");
    try {
      return (await Promise.all([change(transaction), transaction.done]))[0];
    } catch (error) {
      // When storage is full, the requests fail only with "aborted". The transaction has the cause.
      throw transaction.error ?? error;
    }
  }
}
