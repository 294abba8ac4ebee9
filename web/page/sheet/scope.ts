// What every part of one sheet needs to know.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Cell, PlayMenu, SheetHolder } from "../../api/core.js";
import type { Build, Explanation, Figure, SheetView } from "../../api/index.js";
import { useWork } from "../workspace/context.js";
import { playCommand } from "../workspace/play.js";
import type { Work } from "../workspace/work.js";

export type WholeBuild = Required<Build>;

export interface Editing {
  build: WholeBuild;
  change: (build: WholeBuild) => void;
  /** A change that loses something, which is named. */
  discard: (build: WholeBuild, name: string) => void;
  /** Fills a cell with its column's dice. */
  roll: (cell: Cell, label: string) => void;
  /** Where the edit has not reached the table, and so the table cannot explain its numbers. */
  explain?: (figure: Figure) => Explanation;
}

export interface SheetScope {
  who: SheetHolder;
  view: SheetView;
  menu: PlayMenu;
  /** Present while the build is being edited. */
  edit?: Editing;
}

export const Scope = createContext<SheetScope | null>(null);

interface SheetTools extends SheetScope {
  work: Work;
  /** Does something in play on this sheet. Tells whether the table accepted it. */
  act: (action: Action) => boolean;
}

export function useSheet(): SheetTools {
  const [scope, work] = [useContext(Scope), useWork()];
  if (!scope) throw new Error("A part of a sheet was drawn outside one.");
  const { core } = work;
  return { ...scope, work, act: (action) => playCommand(work, (table) => core.act(table, scope.who, action)) };
}

/** An id may be "constructor", which every object inherits. */
export function stored<Value>(map: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(map, id) ? map[id] : undefined;
}

export function withEntry<Part extends keyof WholeBuild>(
  build: WholeBuild,
  part: Part,
  id: string,
  value: WholeBuild[Part][string],
): WholeBuild {
  return { ...build, [part]: { ...build[part], [id]: value } };
}

export function withCell(build: WholeBuild, { list, row, column }: Cell, value: number | string | boolean): WholeBuild {
  const rows = stored(build.lists, list) ?? [];
  return withEntry(build, "lists", list, rows.with(row, { ...rows[row], [column]: value }));
}
