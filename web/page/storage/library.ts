// All the works in this browser. What the database will not take stays in memory, and is listed and opened as usual.
import { signal } from "@preact/signals";
import { messageOf } from "../widgets/notice.js";
import { Database, type WorkRecord } from "./database.js";
import {
  hasJournal,
  isOldWork,
  type Leftover,
  leftovers,
  readLeftover,
  removeLeftover,
  writeJournal,
} from "./journal.js";
import { Slot } from "./slot.js";
import { newestFirst, type Occasion, type Version } from "./versions.js";
import { words } from "./wording.js";
import { sameParts, sizeOf, type WorkFile } from "./work-file.js";

export type Fault = "full" | "blocked" | "newer";
export type Listed = Omit<WorkRecord, "parts"> & { isSaved: boolean };
export type ListedVersion = Version & { size: number; read: () => Promise<WorkFile> };
export type Damaged = Leftover & { cause: string };

function faultOf(error: unknown): Fault {
  const { name } = error as Error;
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}

export function listingOf({ id, createdAt, deletedAt, isWaiting, work: { content, ...summary } }: Slot): Listed {
  return { ...summary, id, createdAt, deletedAt, size: sizeOf(content), isSaved: !isWaiting };
}

export class Library {
  /** Why some work is only in memory. */
  readonly fault = signal<Fault | null>(null);
  /** Grows when a list of works or versions may have changed. */
  readonly revision = signal(0);
  /** Entries of localStorage that cannot be read. They are left as they are. */
  readonly damaged = signal<readonly Damaged[]>([]);

  #database: Database | null = null;
  /** The works that this tab has read or changed. */
  readonly #slots = new Set<Slot>();
  /** For each slot, the entries of localStorage to remove once it is written. */
  readonly #leftovers = new Map<Slot, Leftover[]>();
  readonly #otherTabs = new BroadcastChannel("bombowa.library");
  #queue: Promise<unknown> = Promise.resolve();

  /** Call `flush` next, to write what earlier visits left in localStorage. */
  static async open(): Promise<Library> {
    const library = new Library();
    try {
      library.#database = await Database.open();
    } catch (error) {
      library.fault.value = faultOf(error);
    }
    for (const leftover of leftovers()) await library.#adopt(leftover);
    library.#otherTabs.onmessage = () => void library.lookForChanges();
    return library;
  }

  /** False for a work that was never stored, such as an example that nothing was done with. */
  holds(slot: Slot): boolean {
    return this.#slots.has(slot);
  }

  unsaved(): Slot[] {
    return [...this.#slots].filter(({ isWaiting }) => isWaiting);
  }

  put(slot: Slot, work: WorkFile): void {
    if (!sameParts(slot.work.content, work.content)) slot.deletedAt = null;
    slot.work = work;
    this.#changed(slot);
  }

  keepVersion(slot: Slot, occasion: Occasion, work: WorkFile): void {
    slot.versions = [...slot.versions, { ...work, ...occasion, id: crypto.randomUUID() }];
    this.#changed(slot);
  }

  setBinned(slot: Slot, isBinned: boolean): void {
    slot.deletedAt = isBinned ? new Date().toISOString() : null;
    slot.changesBin = true;
    if (slot.otherTab.peek()?.did === "delete") slot.otherTab.value = null;
    this.#changed(slot);
  }

  /** Goes on with this tab's version of a work that another tab has changed, as a work of its own. */
  keepAsCopy(slot: Slot): Promise<void> {
    return this.#inTurn(() => {
      const other = slot.otherTab.peek();
      if (other?.did === "change" && other.id === slot.id) slot.becomeCopy();
      slot.otherTab.value = null;
      this.#changed(slot);
    });
  }

  /** The work as it is now, in the slot that this tab has for it if that is up to date. Throws on a damaged one. */
  load(id: string): Promise<Slot | undefined> {
    return this.#inTurn(async () => {
      const held = this.#slotOf(id);
      const record = (await this.#records()).find((each) => each.id === id);
      const hasOwnChanges = held && !(held.stored && sameParts(held.stored.content, held.work.content));
      if (!record || !this.#database || hasOwnChanges) return held;
      if (held?.stored && sameParts(held.stored.parts, record.parts)) return held;

      const { name, characters, savedAt, createdAt, deletedAt, parts } = record;
      const content = await this.#database.contentOf(id, parts);
      const slot = Object.assign(new Slot({ name, characters, savedAt, content }, id), { createdAt, deletedAt });
      slot.saw(content, parts);
      if (deletedAt) slot.otherTab.value = { did: "delete" };
      if (held && !held.isWaiting) this.#slots.delete(held);
      this.#slots.add(slot);
      return slot;
    });
  }

  /** The newest first, with those in the bin. */
  list(): Promise<Listed[]> {
    return this.#inTurn(async () => {
      const stored = (await this.#records()).map((record): Listed => ({ ...record, isSaved: true }));
      const byId = new Map([...stored, ...this.unsaved().map(listingOf)].map((listed) => [listed.id, listed]));
      return [...byId.values()].sort(newestFirst);
    });
  }

  /** The newest first. */
  versionsOf(slot: Slot): Promise<ListedVersion[]> {
    return this.#inTurn(async () => {
      const [database, { id }] = [this.#database, slot];
      const stored = ((await database?.versionsOf(id)) ?? []).map((version) => ({
        ...version,
        read: async () => ({ ...version, content: await database!.contentOf(id, version.parts) }),
      }));
      const waiting = this.unsaved()
        .flatMap((each) => (each.id === id ? each.versions : []))
        .map((version) => ({ ...version, size: sizeOf(version.content), read: () => Promise.resolve(version) }));
      return [...new Map([...stored, ...waiting].map((version) => [version.id, version])).values()].sort(newestFirst);
    });
  }

  /** Deletes one version for good, or the whole work when no version is named. */
  async erase(id: string, version?: string): Promise<void> {
    await this.#inTurn(async () => {
      await this.#database?.erase(id, version);
      for (const slot of [...this.#slots].filter((each) => each.id === id)) {
        slot.versions = slot.versions.filter((each) => each.id !== version);
        if (version) continue;
        this.#slots.delete(slot);
        this.#release(slot);
      }
      this.#otherTabs.postMessage(null);
    });
    await this.flush();
  }

  eraseDamaged(damaged: Damaged): void {
    removeLeftover(damaged);
    this.damaged.value = this.damaged.peek().filter((other) => other !== damaged);
  }

  /** Writes all that is waiting. A failure sets `fault`, and the next call tries again. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      const database = this.#database;
      let fault: Fault | null = null;
      for (const slot of database ? this.unsaved() : []) {
        await this.#write(database!, slot).catch((error) => (fault = faultOf(error)));
      }
      if (database) this.fault.value = fault;
      this.revision.value++;
    });
  }

  /** For a page that is about to close. Tells whether all that is waiting is now safe. */
  writeJournals(): boolean {
    const written = this.unsaved().map((slot) => {
      const earlier = this.#leftovers.get(slot) ?? [];
      const journal = writeJournal(slot);
      if (!journal) return false;
      earlier.filter((each) => !isOldWork(each)).forEach(removeLeftover);
      this.#leftovers.set(slot, [...earlier.filter(isOldWork), journal]);
      return true;
    });
    return !written.includes(false);
  }

  /** Finds out what other tabs have done to the works that this one holds. */
  lookForChanges(): Promise<void> {
    return this.#inTurn(async () => {
      const records = await this.#records();
      for (const slot of this.fault.peek() === "blocked" ? [] : this.#slots) {
        const { id, stored, otherTab, changesBin } = slot;
        const record = records.find((each) => each.id === id);
        const known = otherTab.peek();
        if (!stored || (known?.did === "change" && known.id !== id)) continue;
        if (!record || (record.deletedAt && !changesBin))
          otherTab.value = known?.did === "delete" ? known : { did: "delete" };
        else if (sameParts(record.parts, stored.parts)) otherTab.value = null;
        else if (known?.did !== "change") otherTab.value = { did: "change", id };
      }
      this.revision.value++;
    });
  }

  async #adopt(leftover: Leftover): Promise<void> {
    try {
      const slot = await readLeftover(leftover, this.#database);
      if (this.#slotOf(slot.id)) slot.becomeCopy();
      slot.isWaiting = true;
      this.#slots.add(slot);
      this.#leftovers.set(slot, [leftover]);
    } catch (error) {
      this.damaged.value = [...this.damaged.peek(), { ...leftover, cause: messageOf(error) }];
    }
  }

  async #write(database: Database, slot: Slot): Promise<void> {
    const { work, versions, deletedAt } = slot;
    const write = await slot.toWrite();
    const { id, parts } = write.record;
    // A journal that is written from here on cannot know whether this write will land. A new work began from nothing.
    slot.seen = [slot.seen[0] ?? {}, ...slot.seen.slice(1).filter((other) => !sameParts(other, parts)), parts];
    if (!(await database.write({ ...write, keepsUnused: hasJournal(id) }))) {
      slot.becomeCopy();
      slot.otherTab.value = { did: "change", id };
      return this.#write(database, slot);
    }
    if (this.#leftovers.get(slot)?.some(isOldWork) && !sameParts(await database.contentOf(id, parts), work.content)) {
      throw new Error(words.notReadBack);
    }
    if (slot.otherTab.peek()?.did === "delete" && work.content !== slot.stored?.content) slot.otherTab.value = null;
    slot.saw(work.content, parts);
    slot.versions = slot.versions.filter((version) => !versions.includes(version));
    slot.changesBin &&= slot.deletedAt !== deletedAt;
    slot.isWaiting = slot.work !== work || slot.versions.length > 0 || slot.changesBin;
    if (!slot.isWaiting) this.#release(slot);
    this.#otherTabs.postMessage(null);
  }

  #release(slot: Slot): void {
    this.#leftovers.get(slot)?.forEach(removeLeftover);
    this.#leftovers.delete(slot);
  }

  #changed(slot: Slot): void {
    slot.isWaiting = true;
    this.#slots.add(slot);
    void this.flush();
  }

  #slotOf(id: string): Slot | undefined {
    return [...this.#slots].findLast((slot) => slot.id === id);
  }

  async #records(): Promise<WorkRecord[]> {
    try {
      return (await this.#database?.works()) ?? [];
    } catch (error) {
      this.fault.value = faultOf(error);
      return [];
    }
  }

  /** Runs tasks one after another, so that a read sees every write that was asked for before it. */
  #inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    // The caller hears of a failure through `result`.
    this.#queue = result.catch(() => {});
    return result;
  }
}
