// One console, two languages: text with a tag goes to the table, and anything else to the scoreboard.
import { batch } from "@preact/signals";
import type { CommandCompletion } from "../../api/index.js";
import type { TextFile } from "../widgets/files.js";
import { messageOf } from "../widgets/notice.js";
import { log } from "../workspace/log.js";
import { undoOfNewestStep } from "../workspace/play.js";
import { arena, boardVersion, table, tableVersion } from "../workspace/state.js";
import { words } from "./wording.js";

/** A leading slash insists on the scoreboard, for a `say` that quotes a tag. */
const insistsOnScoreboard = (input: string): boolean => input.trimStart().startsWith("/");

function route(input: string): void {
  if (!table.value || !arena.value) return;
  if (!insistsOnScoreboard(input) && table.value.holdsTag(input)) {
    const reply = table.value.apply(input);
    tableVersion.value++;
    log(input, { kind: "reply", reply }, undoOfNewestStep());
  } else if (input.trimStart().startsWith("[")) {
    throw new Error(words.notATag);
  } else {
    const commands = input.split("\n").filter((line) => !/^\s*(#|$)/.test(line));
    for (const command of commands) log(command, { kind: "command", result: arena.value.board.run(command) });
    boardVersion.value++;
  }
}

export function runInput(input: string): void {
  try {
    batch(() => route(input));
  } catch (error) {
    log(input, { kind: "error", message: messageOf(error) });
  }
}

export function completionAt(input: string, cursor: number): CommandCompletion | null {
  const inTag = insistsOnScoreboard(input) ? null : table.value?.complete(input, cursor);
  if (inTag) return inTag;
  if (!arena.value || input.includes("\n") || table.value?.holdsTag(input)) return null;
  return arena.value.board.complete(input, cursor);
}

export function defineFunctions(files: TextFile[]): void {
  const board = arena.value?.board;
  if (!board) return;
  const ids = board.functionIds(files.map(({ path }) => path));
  const diagnostics = board.define(Object.fromEntries(ids.map((id, at) => [id, files[at]?.text ?? ""])));
  const defined = ids.filter((id) => !diagnostics.some((found) => found.function === id));
  log(files.map(({ path }) => path).join(", "), {
    kind: "functions",
    defined,
    diagnostics,
    missing: board.missingFunctions,
  });
}
