// Whatever is done in play goes through here, so that it shows in the console and can be undone.
import { signal } from "@preact/signals";
import type { Acted, Core } from "../../api/core.js";
import type { Build, Table } from "../../api/index.js";
import { attempt } from "../widgets/notice.js";
import { perWork } from "./context.js";
import type { Entry, Outcome } from "./log.js";
import type { Work } from "./work.js";

/** The entry of the last thing that was done on a sheet. */
export const lastPlay = perWork(() => signal<Entry | null>(null));

/** What the log shows as typed, and what came of it. */
type Done = [input: string, outcome: Outcome];

const messageCount = (table: Table): number => (table.history(-1)[0]?.index ?? -1) + 1;

/** Makes a change that adds a message to the table's history, and logs it. Throws what the rules refuse. */
function addMessage(work: Work, change: (table: Table) => Done): Entry {
  const countBefore = messageCount(work.table);
  let done!: Done;
  const step = work.act("play", {
    table: (table) => void (done = change(table)),
    // Deleting the message does not rewind the dice, as restoring a saved table would.
    undoTable: (table) => messageCount(table) > countBefore && table.deleteMessage(),
  });
  return work.log.add(...done, { work, step });
}

/** Applies a Game Master's reply, and logs it. Throws what the rules refuse. */
export const applyReply = (work: Work, text: string): Entry =>
  addMessage(work, (table) => [text, { kind: "reply", reply: table.apply(text) }]);

/** Does what a click on a sheet asks. Tells whether the table accepted all of it. */
export function playCommand(work: Work, act: (table: Table) => Acted): boolean {
  const acted = (table: Table): Done => {
    const { input, reply } = act(table);
    return [input, { kind: "reply", reply }];
  };
  if (!attempt(() => (lastPlay(work).value = addMessage(work, acted)))) return false;
  const entry = lastPlay(work).peek();
  return entry?.kind === "reply" && entry.reply.details.every(({ refused }) => !refused);
}

/** For what no tag does, such as a change to a bag. Tells whether the table accepted it. */
export function playChange(work: Work, summary: string, change: (table: Table) => void): boolean {
  const changed = (table: Table): Done => {
    change(table);
    return [summary, { kind: "change" }];
  };
  return attempt(() => (lastPlay(work).value = addMessage(work, changed)));
}

/** Unlike `setBuild`, this lets the values that the player has left alone go on following their defaults. */
export function editBuild(core: Core, table: Table, who: number, build: Build): void {
  table.setBuild(who, core.sheetAfterEdit(table, who, build));
}

/** Edits a build, which stands outside the table's history, and logs that. */
export function playEdit(work: Work, summary: string, who: number, edited: () => Build): boolean {
  return attempt(() => {
    const step = work.act("editSheet", { table: (table) => editBuild(work.core, table, who, edited()) });
    lastPlay(work).value = work.log.add(summary, { kind: "change" }, { work, step });
  });
}
