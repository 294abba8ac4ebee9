// Decides when a work is stored, and when a version of it is kept.
import type { Library } from "../storage/library.js";
import type { Slot } from "../storage/slot.js";
import type { Occasion } from "../storage/versions.js";
import type { WorkFile } from "../storage/work-file.js";

const millisecondsUntilSave = 400;
const millisecondsUntilVersion = 5000;

export class Autosave {
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #versionTimer: ReturnType<typeof setTimeout> | undefined;
  /** The work as it was opened, until its first change is stored. */
  #opened: WorkFile | null;

  constructor(
    private readonly library: Library,
    readonly slot: Slot,
    private readonly fileNow: () => WorkFile,
  ) {
    this.#opened = library.holds(slot) ? slot.work : null;
  }

  /** Stores the work for the first time, though nothing has changed. */
  storeAsOpened(): void {
    this.#opened = this.slot.work;
    this.library.put(this.slot, this.slot.work);
  }

  noteChange(): void {
    clearTimeout(this.#saveTimer);
    clearTimeout(this.#versionTimer);
    this.#saveTimer = setTimeout(() => this.flush(), millisecondsUntilSave);
    this.#versionTimer = setTimeout(() => this.#keepPause(), millisecondsUntilVersion);
  }

  /** Stores a change that is waiting for a pause in the typing. */
  flush(): void {
    if (this.#saveTimer === undefined) return;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    if (this.#opened) this.library.keepVersion(this.slot, { reason: "opened" }, this.#opened);
    this.#opened = null;
    this.library.put(this.slot, this.fileNow());
  }

  /** Keeps the work as it was before an action that replaces or removes something. */
  keepVersion(occasion: Occasion, before: WorkFile): void {
    this.library.keepVersion(this.slot, occasion, before);
  }

  /** For a work that is being closed. */
  stop(): void {
    this.flush();
    if (this.#versionTimer !== undefined) this.#keepPause();
  }

  #keepPause(): void {
    clearTimeout(this.#versionTimer);
    this.#versionTimer = undefined;
    this.keepVersion({ reason: "pause" }, this.slot.work);
  }
}
