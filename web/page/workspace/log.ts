import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { AppliedReply, CommandResult, FunctionDiagnostic } from "../../api/index.js";
import type { GameLine } from "./game-log.js";

export type Outcome =
  | { kind: "reply"; reply: AppliedReply }
  | { kind: "command"; result: CommandResult }
  | { kind: "functions"; defined: string[]; diagnostics: FunctionDiagnostic[]; missing: string[] }
  /** Something that no tag does. The entry's input tells what. */
  | { kind: "change" }
  | { kind: "error"; message: string }
  /** All that the game did between two of the user's entries. Its own signal spares the rest of the log a redraw. */
  | { kind: "game"; lines: Signal<readonly GameLine[]> };

export interface Undo {
  /** Read while rendering, so it may read signals. */
  possible(): boolean;
  /** Tells whether it was undone. */
  run(): boolean;
  done: ReadonlySignal<boolean>;
}

export type Entry = Outcome & { id: number; input: string; undo?: Undo };

/** The game's blocks do not count, so they never displace an entry. */
const mostOwnEntries = 200;

export const entries = signal<readonly Entry[]>([]);
let lastId = 0;

export function log(input: string, outcome: Outcome, undo?: Undo): Entry {
  const entry = { ...outcome, input, undo, id: ++lastId };
  const all = [...entries.peek(), entry];
  const own = all.filter(({ kind }) => kind !== "game");
  const newestDropped = own.at(-mostOwnEntries - 1)?.id ?? 0;
  entries.value = all.filter(({ id }) => id > newestDropped);
  return entry;
}
