// The .mcfunction files that were added to a work. They are stored with it, as JSON: each function's text by its id.
import { effect } from "@preact/signals";
import type { FunctionDiagnostic, Scoreboard } from "../../api/index.js";
import { notifyError } from "../widgets/notice.js";
import type { Work } from "./work.js";
import type { Workspace } from "./workspace.js";

type Functions = Record<string, string>;

const functionsOf = (work: Work): Functions => JSON.parse(work.text("functions").value || "{}") as Functions;

/** Defines the open work's functions on the board, whenever they change. Those of other works stay for the visit. */
export function keepFunctionsDefined(workspace: Workspace): void {
  effect(() => {
    try {
      workspace.arena.board.define(functionsOf(workspace.work));
    } catch (error) {
      notifyError(error);
    }
  });
}

/** Adds or replaces functions, on the board and in the work. Returns the reasons for those that the board left out. */
export function addFunctions(work: Work, board: Scoreboard, added: Functions): FunctionDiagnostic[] {
  const [diagnostics, had] = [board.define(added), functionsOf(work)];
  const replaced = Object.keys(added).find((id) => Object.hasOwn(had, id) && had[id] !== added[id]);
  work.act("addFunctions", {
    texts: { functions: JSON.stringify({ ...had, ...added }) },
    keep: replaced === undefined ? undefined : { reason: "replaceFunctions", subject: replaced },
  });
  return diagnostics;
}
