import { signal } from "@preact/signals";
import type { AppliedReply, CommandResult, FunctionDiagnostic } from "../../api/index.js";

export type Outcome =
  | { kind: "reply"; reply: AppliedReply }
  | { kind: "command"; result: CommandResult }
  | { kind: "functions"; defined: string[]; diagnostics: FunctionDiagnostic[]; missing: string[] }
  | { kind: "error"; message: string };

export type Entry = Outcome & { id: number; input: string };

const mostEntries = 200;

export const entries = signal<readonly Entry[]>([]);

export function log(input: string, outcome: Outcome): void {
  const earlier = entries.peek();
  entries.value = [...earlier.slice(1 - mostEntries), { ...outcome, input, id: (earlier.at(-1)?.id ?? 0) + 1 }];
}
