// What the arena did, as the commands that it was. Events come many a second, so they are folded and drawn in batches.
import { type Signal, signal } from "@preact/signals";
import { entries, log, type Outcome } from "./log.js";

export type GameEvent = { input: string; player?: string } & Extract<Outcome, { kind: "reply" | "command" | "error" }>;

/** A command, and how often it ended that way. */
export interface GameLine {
  key: string;
  latest: GameEvent;
  ok: boolean;
  count: number;
}

function succeeded(event: GameEvent): boolean {
  if (event.kind === "reply") return !event.reply.details.some(({ refused }) => refused);
  return event.kind === "command" && event.result.ok;
}

const mostLines = 50;
const millisecondsBetweenDraws = 250;

/** The newest block. A Map keeps its lines in the order in which each last ran. */
let block: { shown: Signal<readonly GameLine[]>; lines: Map<string, GameLine>; drawIsDue: boolean } | undefined;

function newestBlock(): NonNullable<typeof block> {
  const newest = entries.peek().at(-1);
  if (block && newest?.kind === "game" && newest.lines === block.shown) return block;
  block = { shown: signal([]), lines: new Map(), drawIsDue: false };
  log("", { kind: "game", lines: block.shown });
  return block;
}

export function logGameEvent(event: GameEvent): void {
  const current = newestBlock();
  const { lines } = current;
  const ok = succeeded(event);
  const key = `${ok ? "+" : "-"}${event.player ?? ""}\n${event.input}`;
  const count = (lines.get(key)?.count ?? 0) + 1;
  lines.delete(key);
  lines.set(key, { key, latest: event, ok, count });
  const [oldest] = lines.keys();
  if (lines.size > mostLines && oldest) lines.delete(oldest);

  if (current.drawIsDue) return;
  current.drawIsDue = true;
  setTimeout(() => {
    current.drawIsDue = false;
    current.shown.value = [...lines.values()];
  }, millisecondsBetweenDraws);
}
