import { signal } from "@preact/signals";
import { type Hashed, type Hashes, hashOf, type Write } from "./database.js";
import type { Version } from "./versions.js";
import { type Content, sizeOf, type WorkFile } from "./work-file.js";

/** What another tab has done to a work. `id` is where that tab's version is stored. */
export type OtherTab = { did: "change"; id: string } | { did: "delete" };

/** One work's place in storage: what this tab last saw there, and what waits to be written. */
export class Slot {
  createdAt = new Date().toISOString();
  deletedAt: string | null = null;
  changesBin = false;
  versions: (Version & WorkFile)[] = [];
  /** True while the database lacks something that this slot holds. */
  isWaiting = false;
  /** What this tab last read or wrote. */
  stored: { content: Content; parts: Hashes } | null = null;
  /** The contents that a write may replace: the stored one, and any that this tab has tried to write since. */
  seen: Hashes[] = [];
  readonly otherTab = signal<OtherTab | null>(null);

  constructor(
    public work: WorkFile,
    public id: string = crypto.randomUUID(),
  ) {}

  /** Records that the database holds this content. */
  saw(content: Content, parts: Hashes): void {
    this.stored = { content, parts };
    this.seen = [parts];
  }

  /** Gives the work a new identity, so that it is stored beside the other tab's version. */
  becomeCopy(): void {
    this.id = crypto.randomUUID();
    this.createdAt = new Date().toISOString();
    this.stored = this.deletedAt = null;
    this.seen = [];
    this.isWaiting = true;
  }

  /** Describes all that the slot holds at the moment of the call. */
  async toWrite(): Promise<Omit<Write, "keepsUnused">> {
    const { id, createdAt, deletedAt, changesBin, seen, stored, work, versions } = this;
    const texts = new Map<string, string>();
    const hashed = async <File extends WorkFile>({
      content,
      ...rest
    }: File): Promise<Omit<File, "content"> & Hashed> => {
      const parts: Record<string, string> = {};
      for (const [part, text] of Object.entries(content).filter(([, text]) => text !== "")) {
        parts[part] = (stored?.content[part] === text && stored.parts[part]) || (await hashOf(text));
        texts.set(parts[part], text);
      }
      return { ...rest, size: sizeOf(content), parts };
    };
    return {
      record: { ...(await hashed(work)), id, createdAt, deletedAt },
      versions: await Promise.all(versions.map(async (version) => ({ ...(await hashed(version)), work: id }))),
      ...{ seen, changesBin, texts },
    };
  }
}
